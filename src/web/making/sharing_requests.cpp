#include "draft_words.h"
#include "lesson.h"
#include "library_index.h"
#include "maker.h"
#include "page_html.h"
#include "saved_deck.h"
#include "scorm_manifest.h"
#include "sharing_words.h"

namespace cardmatch {
namespace {

PageContent contentOfPage(const PageOptions& options) {
    // Only a drawing that comes with the program is stored as SVG.
    return {options, {}, [](const std::string& picture) { return picture.ends_with(".svg"); }};
}

Json linkView(const deck_link::Link& link) {
    return {{"text", link.text}, {"problem", SharingWords::link(link.fault)}};
}

} // namespace

Json Maker::load(const Json& request) {
    auto [deck, error] = deck_file::read(attachment_("deck").value_or(""), listHost().plain);
    const std::string name = memberText(request, "name");
    if (error != deck_file::Opened::Error::None) {
        return {{"refusal", SharingWords::deckFile(error, name)}};
    }
    deck_ = std::move(deck);
    Json view = deckView();
    view["mostBytes"] =
        deck_file::mostUnpackedBytes(numberOf(member(request, "bytes"), 0, INT64_MAX).value_or(0));
    view["ifSwollen"] = SharingWords::swollenFile(name);
    return view;
}

// A sound that had to be converted has a new name, but its pair is the same to a learner.
Json Maker::rename(const Json& request) {
    std::map<std::string, std::string> names;
    for (const auto& name : member(request, "names").items()) {
        names[name.key()] = textOf(name.value()).value_or("");
    }
    const std::vector<Pair> before = deck_.pairs;
    deck_ = deck_file::withFilesRenamed(std::move(deck_), names, listHost().plain);
    for (std::size_t index = 0; index < before.size(); ++index) {
        if (Pair& pair = deck_.pairs[index]; pair != before[index]) {
            pair = correctedPair(before[index], pair);
        }
    }
    return deckView();
}

Json Maker::join(const Json& request) {
    std::vector<Deck> decks;
    for (const std::string& id : memberTexts(request, "ids")) {
        decks.push_back(findDeck(id).value_or(Deck()));
    }
    deck_ = revisionOf(decks);
    return deckView();
}

std::optional<Deck> Maker::findDeck(const std::string& id) const {
    auto saved = parseDeck(attachment_("deck " + id).value_or(""), listHost().plain).value;
    return saved ? std::optional(std::move(saved->deck)) : std::nullopt;
}

PageOptions Maker::sharedOptions(const Json& request) const {
    const Json& start = member(request, "start");
    auto options = PageOptions::parse(jsonText(start), SharedDeck(deck_));
    if (options.isInPackage) {
        options.putInPackage();
    }
    if (const auto part = numberOf(member(start, "part"), 1, options.parts())) {
        options.source = options.part(static_cast<int>(*part));
    }
    return options;
}

Json Maker::place(const Json& request) {
    Texts ids = memberTexts(request, "ids");
    for (const Rules& rules : allRules()) { // A page knows games and decks by the same names.
        ids.push_back(CardSource(rules).id());
    }
    const LibraryIndex index{
        .ids = ids,
        .titles = [&] { return memberTexts(request, "titles"); },
        .find = std::bind_front(&Maker::findDeck, this),
        .idOfPairs = [this](auto) { return idOfHash(attachment_("hash").value_or("")); },
        .plain = listHost().plain};
    const bool replaces = member(request, "replaces") == true && draft_.before();
    deck_.id = deck_.id.empty() ? index.idOfPairs(deck_.pairs) : deck_.id;
    const auto present =
        replaces ? index.asReplacement(deck_, *draft_.before()) : index.twinOf(deck_);
    const bool isNamedAnew = present && !replaces && member(request, "isTitled") == true &&
                             present->title != deck_.title;
    deck_ = present && !isNamedAnew ? *present : index.asNew(deck_);
    return deckView();
}

Json Maker::deckView() const {
    Texts files = usedPictures(deck_.pairs);
    std::ranges::move(usedSounds(deck_.pairs), std::back_inserter(files));
    return {{"id", deck_.id},
            {"title", deck_.title},
            {"text", deckText(deck_)},
            {"files", files},
            {"pairs", deck_.pairs.size()},
            {"obstacle", DraftWords::whyUnplayable(deck_)},
            {"textToHash", pairsText(deck_.pairs)},
            {"isLearnable", isLearnable(deck_)}};
}

Json Maker::share(const Json& request) const {
    const auto options = sharedOptions(request);
    const PageContent content = contentOfPage(options);
    return {{"textToHash", content.textToHash()},
            {"drawings", content.drawings()},
            {"photos", content.photos()},
            {"sounds", content.sounds()},
            {"title", content.title()},
            {"parts", options.parts()},
            {"inParts", SharingWords::inParts(options)},
            {"nextStep", SharingWords::nextStep(options)},
            {"ifTooLarge", SharingWords::largePage("%1", memberText(request, "limit"))},
            {"link", linkView(deck_link::contentOf(options))}};
}

Json Maker::page(const Json& request) const {
    const PageContent content = contentOfPage(sharedOptions(request));
    const PageParts parts{.language = memberText(request, "language"),
                          .title = content.title(),
                          .assets = "<!--assets-->"};
    return {{"content", content.json(idOfHash(attachment_("hash").value_or("")))},
            {"html", pageHtml(attachment_("template").value_or(""), parts)},
            {"pageName", packagedPageName},
            {"manifestName", manifestName},
            {"manifest", scormManifest(content.title())}};
}

Json Maker::link(const Json& request) {
    if (request.contains("address")) {
        return linkView(
            deck_link::linkOf(memberText(request, "address"), memberText(request, "packed")));
    }
    if (request.contains("fragment")) {
        return linkView(deck_link::packedIn(memberText(request, "fragment")));
    }
    const std::string text = memberText(request, "content");
    const auto options = deck_link::read(text, listHost().plain);
    return linkView(options ? deck_link::Link{contentOfPage(*options).json(
                                  "link-" + std::to_string(stableHash(text)))}
                            : deck_link::Link{.fault = deck_link::Fault::Cut});
}

} // namespace cardmatch
