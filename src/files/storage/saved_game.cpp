#include "saved_game.h"

#include "pair_json.h"

#include <QJsonArray>

#include <algorithm>
#include <charconv>
#include <memory>

namespace cardmatch {
namespace {

// Lists of numbers are stored as text, which loads several times faster than JSON arrays.
template <typename Item, typename Number>
QString joinNumbers(const std::vector<Item>& items, Number numberOf) {
    QStringList numbers;
    for (const Item& item : items) {
        numbers.append(QString::number(std::invoke(numberOf, item)));
    }
    return numbers.join(' ');
}

/// Empty unless the text is numbers from 0 to `highest`, with spaces between.
std::vector<qint64> splitNumbers(const QJsonValue& value, qint64 highest) {
    const QByteArray text = value.toString().toLatin1();
    const char* const end = std::to_address(text.cend());
    std::vector<qint64> numbers;
    for (const char* next = text.constData(); next < end;) {
        qint64 number = 0;
        const auto [stop, error] = std::from_chars(next, end, number);
        if (error != std::errc() || number < 0 || number > highest ||
            (stop != end && *stop != ' ')) {
            return {};
        }
        numbers.push_back(number);
        next = std::next(stop);
    }
    return numbers;
}

QJsonArray playersToJson(const std::vector<Player>& players) {
    QJsonArray list;
    for (const Player& player : players) {
        const std::string_view kind = player.computer ? levelName(*player.computer) : "human";
        list.append(QJsonObject{{"kind", QString::fromUtf8(kind)},
                                {"name", QString::fromStdString(player.name)}});
    }
    return list;
}

/// Empty if any of them is not a player.
std::vector<Player> playersFromJson(const QJsonArray& list) {
    std::vector<Player> players;
    for (const auto& entry : list) {
        const QJsonObject json = entry.toObject();
        const std::string kind = json["kind"].toString().toStdString();
        const QString name = json["name"].toString();
        const auto level = findLevel(kind);
        if ((!level && kind != "human") || !json["name"].isString() ||
            name.size() > Player::longestName) {
            return {};
        }
        players.push_back({level, name.toStdString()});
    }
    return players;
}

/// A game that names no players is one person's.
std::optional<Setup> withPlayersFromJson(Setup setup, const QJsonObject& json) {
    if (!json.contains("players")) {
        return setup;
    }
    setup.players = playersFromJson(json["players"].toArray());
    setup.matchEarnsTurn = json["matchEarnsTurn"].toBool();
    setup.starter = json["starter"].toInt(-1);
    const int seats = setup.seating().seats;
    const bool sound = seats <= Seating::mostSeats && setup.starter >= 0 && setup.starter < seats &&
                       json["matchEarnsTurn"].isBool();
    return sound ? std::optional(std::move(setup)) : std::nullopt;
}

/// The deck has only the pairs that were dealt.
std::optional<Setup> deckFromJson(const QJsonValue& json) {
    auto pairs = pairsFromJson(json["pairs"]);
    if (!pairs || json["id"].toString().isEmpty() || !json["title"].isString()) {
        return std::nullopt;
    }
    return Setup{.deck = SharedDeck({.id = json["id"].toString().toStdString(),
                                     .title = json["title"].toString().toStdString(),
                                     .pairs = std::move(*pairs)})};
}

std::optional<Setup> cardsFromJson(const QJsonObject& json) {
    std::string game = json["game"].toString().toStdString();
    if (findRules(game) != nullptr) {
        return Setup{.game = std::move(game)};
    }
    return game == "deck" ? deckFromJson(json["deck"]) : std::nullopt;
}

std::optional<Setup> setupFromJson(const QJsonObject& json) {
    auto setup = cardsFromJson(json);
    const int pairs = json["pairs"].toInt();
    const qint64 number = json["deal"].toInteger();
    if (!setup || pairs < fewestPairs ||
        pairs > (setup->deck ? mostDeckPairs : setup->mostPairs()) || number < 1 ||
        number > highestDealNumber) {
        return std::nullopt;
    }
    if (setup->deck || pairs != setup->usualPairs()) {
        setup->pairs = pairs;
    }
    setup->dealNumber = static_cast<DealNumber>(number);
    return withPlayersFromJson(std::move(*setup), json);
}

std::optional<Deal> dealFromJson(const QJsonObject& json, int places) {
    const auto faces = splitNumbers(json["faces"], std::numeric_limits<Face>::max());
    const auto keys = splitNumbers(json["keys"], places);
    const int rows = json["rows"].toInt();
    if (std::ssize(faces) != places || std::ssize(keys) != places || rows < 1 || rows > places) {
        return std::nullopt;
    }
    Deal deal{Grid(places, rows), {}};
    for (Place place = 0; place < places; ++place) {
        deal.cards.push_back({static_cast<Face>(faces[place]), static_cast<MatchKey>(keys[place])});
    }
    return deal;
}

std::vector<Flip> flipsFromJson(const QJsonObject& json, int places) {
    constexpr Time longestGame = std::chrono::years(100);
    const auto flipped = splitNumbers(json["flips"], places - 1);
    const auto times = splitNumbers(json["times"], longestGame.count());
    std::vector<Flip> flips;
    for (std::size_t index = 0; flipped.size() == times.size() && index < times.size(); ++index) {
        flips.push_back({static_cast<Place>(flipped[index]), Time(times[index])});
    }
    return flips;
}

} // namespace

bool SavedGame::continues(const SavedGame& earlier) const {
    const auto& before = earlier.record.flips;
    return id == earlier.id && std::ranges::mismatch(before, record.flips).in1 == before.end();
}

QJsonObject gameToJson(const SavedGame& game) {
    const Record& record = game.record;
    QJsonObject json{
        {"id", game.id},
        {"when", game.when.toUTC().toString(Qt::ISODateWithMs)},
        {"finished", game.finished},
        {"game", QString::fromStdString(record.setup.gameName())},
        {"pairs", record.setup.pairCount()},
        {"deal", qint64{record.setup.dealNumber}},
        {"rows", record.deal.grid.rows()},
        {"faces", joinNumbers(record.deal.cards, &Card::face)},
        {"keys", joinNumbers(record.deal.cards, &Card::key)},
        {"flips", joinNumbers(record.flips, &Flip::place)},
        {"times", joinNumbers(record.flips, [](Flip flip) { return flip.at.count(); })},
        {"helped", record.helped},
        {"repeated", record.repeated}};
    if (const auto& deck = record.setup.deck) {
        json["deck"] = QJsonObject{{"id", QString::fromStdString(deck->id())},
                                   {"title", QString::fromStdString(deck->title())},
                                   {"pairs", pairsToJson(record.pairs)}};
    }
    if (record.firstLook) {
        json["firstLook"] = true;
    }
    if (const Setup& setup = record.setup; setup != setup.withPlayersOf({})) {
        json["players"] = playersToJson(setup.players);
        json["matchEarnsTurn"] = setup.matchEarnsTurn;
        json["starter"] = setup.starter;
    }
    return json;
}

std::optional<SavedGame> gameFromJson(const QJsonObject& json) {
    const auto setup = setupFromJson(json);
    auto deal = setup ? dealFromJson(json, 2 * setup->pairCount()) : std::nullopt;
    if (!deal || !json["finished"].isBool() || !json["helped"].isBool() ||
        !json["repeated"].isBool()) {
        return std::nullopt;
    }
    SavedGame game{
        .id = json["id"].toString(),
        .when = QDateTime::fromString(json["when"].toString(), Qt::ISODateWithMs),
        .record = {.setup = *setup,
                   .deal = std::move(*deal),
                   .pairs = setup->deck ? setup->deck->whole().pairs : std::vector<Pair>(),
                   .flips = flipsFromJson(json, 2 * setup->pairCount()),
                   .helped = json["helped"].toBool(),
                   .repeated = json["repeated"].toBool(),
                   .firstLook = json["firstLook"].toBool()},
        .finished = json["finished"].toBool()};
    const int fewestGuesses = game.finished ? setup->pairCount() : 1;
    if (game.id.isEmpty() || !game.when.isValid() || game.record.guesses() < fewestGuesses ||
        (setup->deck && !game.record.hasItsOwnCards())) {
        return std::nullopt;
    }
    return game;
}

} // namespace cardmatch
