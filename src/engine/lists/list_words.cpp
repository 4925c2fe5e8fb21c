#include "list_words.h"

#include <map>

namespace cardmatch {
namespace {

std::string translated(Sentence sentence, Texts values, const std::string& last = {}) {
    values.push_back(last);
    return filled(ListWords::tr(std::string(sentence).c_str()), values);
}

} // namespace

std::string ListWords::place(const Where& where) {
    using enum Where::Unit;
    static const std::map<Where::Unit, const char*> names{
        {Line, CARD_MATCH_TR_NOOP("line %1")},
        {Row, CARD_MATCH_TR_NOOP("row %1")},
        {Column, CARD_MATCH_TR_NOOP("column %1")},
        {ColumnsAfter, CARD_MATCH_TR_NOOP("columns after %1")},
        {FormulasFrom, CARD_MATCH_TR_NOOP("formulas from row %1 on")},
        {Sheet, CARD_MATCH_TR_NOOP("sheet “%1”")},
        {Heading, CARD_MATCH_TR_NOOP("heading")},
        {Pair, CARD_MATCH_TR_NOOP("pair %1")}};
    const std::string value = where.unit == Sheet ? where.name : std::to_string(where.number);
    return where.unit == File ? where.name : filled(tr(names.at(where.unit)), {value});
}

std::string ListWords::reason(const Skip& skip) {
    return translated(skip.kind, skip.values);
}

std::string ListWords::skip(const Skip& skip) {
    return filled(tr("%1: %2"), {place(skip.where), reason(skip)});
}

std::string ListWords::doubt(const Doubt& doubt) {
    return translated(doubt.kind, doubt.values, place(doubt.where));
}

std::string ListWords::refusal(const Refusal& refusal) {
    const auto [of, most] = refusal.limit;
    return translated(refusal.kind, refusal.values,
                      translated(of, {std::to_string(most), std::to_string(most / 1'000'000)}));
}

std::string ListWords::separator(const std::string& name) {
    const std::map<std::string, std::string> titles{{"tab", tr("Tab")},
                                                    {"comma", tr("Comma")},
                                                    {"semicolon", tr("Semicolon")},
                                                    {"typed", tr("Dash, = or :")},
                                                    {"pipe", tr("Vertical bar")},
                                                    {"space", tr("Space")},
                                                    {"spaces", tr("Several spaces")},
                                                    {"newline", tr("New line")},
                                                    {"brackets", tr("Brackets")},
                                                    {"labels", tr("Labels, as in Q: and A:")},
                                                    {"\\n\\n", tr("Empty line")}};
    return titles.contains(name) ? titles.at(name) : name;
}

} // namespace cardmatch
