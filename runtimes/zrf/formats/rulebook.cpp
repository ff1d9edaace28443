#include "runtimes/zrf/formats/rulebook.h"

#include "runtimes/core/language/text.h"
#include "runtimes/zrf/formats/diagram.h"
#include "runtimes/zrf/game/view.h"
#include "runtimes/zrf/model/placement.h"

namespace karakuri::zrf {

namespace {

Section prose(Message title, std::string_view text)
{
    Section section{std::move(title)};
    for (const std::string_view paragraph : splitLines(text)) {
        if (!trimmed(paragraph).empty())
            section.paragraphs.push_back(Message::verbatim(paragraph));
    }
    return section;
}

Section describeSetup(const Rules &rules)
{
    Section section{
        .title = Message::tr("The start"),
        .columns = {Message::tr("Piece"), Message::tr("On the board"), Message::tr("In the pool")}};
    std::map<std::pair<Player, TypeId>, std::vector<std::string>> places;
    for (const Placement &placed : placementsIn(rules, rules.setup))
        places[{placed.piece.owner, placed.piece.type}].push_back(rules.nameOf(placed.cell));
    for (const Player player : rules.playerIds()) {
        for (const TypeId type : rules.typeIds()) {
            const std::vector<std::string> &cells = places[{player, type}];
            const Number pool = rules.setup.pool(player, type);
            if (rules.pieces[type].isDummy || (cells.empty() && pool == 0))
                continue;
            section.rows.push_back({Message::verbatim(rules.nameOf(Piece{type, player})),
                                    Message::verbatim(joined(cells, " ")),
                                    Message::verbatim(pool == 0 ? "" : std::to_string(pool))});
        }
    }
    return section;
}

Section describeShop(const Rules &rules)
{
    Section section{
        .title = Message::tr("The shop"),
        .columns = {Message::tr("Item"), Message::tr("Price"), Message::tr("What it does")}};
    const View view = viewOf(rules, rules.setup, allSeeing);
    for (std::size_t item = 0; item < rules.shop.size(); ++item) {
        section.rows.push_back(
            {Message::verbatim(rules.shop[item].name),
             Message::verbatim(std::to_string(view.prices[item][rules.turns.front().mover])),
             Message::verbatim(rules.shop[item].help)});
    }
    return section;
}

Section describeParameters(const Rules &rules)
{
    Section section{.title = Message::tr("Parameters"),
                    .columns = {Message::tr("Name"), Message::tr("Value"), Message::tr("Meaning")}};
    for (const Parameter &parameter : rules.parameters) {
        const std::string truth = parameter.value != 0 ? "true" : "false";
        section.rows.push_back(
            {Message::verbatim(parameter.name),
             Message::verbatim(parameter.isSwitch ? truth : std::to_string(parameter.value)),
             Message::verbatim(parameter.help)});
    }
    return section;
}

} // namespace

Report rulebookOf(const Rules &rules)
{
    Report report{Message::verbatim(rules.title)};
    std::vector<Section> &sections = report.sections;
    sections = {prose(Message::tr("Rules"), rules.description), describeSetup(rules),
                describeShop(rules)};
    for (Section &piece : describePieces(rules))
        sections.push_back(std::move(piece));
    sections.push_back(describeParameters(rules));
    sections.push_back(prose(Message::tr("Strategy"), rules.strategy));
    sections.push_back(prose(Message::tr("History"), rules.history));
    std::erase_if(sections,
                  [](const Section &s) { return s.paragraphs.empty() && s.rows.empty(); });
    return report;
}

std::vector<Section> describePieces(const Rules &rules)
{
    std::vector<Section> sections;
    for (const TypeId type : rules.typeIds()) {
        const PieceInfo &piece = rules.pieces[type];
        Section section = prose(Message::verbatim(piece.name),
                                piece.description.empty() ? piece.help : piece.description);
        if (const std::optional<Movement> movement = findMovement(rules, type)) {
            section.paragraphs.push_back(
                Message::tr("From %1 on an empty board it moves to the dots, and takes a lone "
                            "enemy of its own kind on the rings.")
                    .arg(rules.nameOf(movement->start)));
            section.svg = drawMovement(rules, *movement);
        }
        if (!piece.isDummy && !section.paragraphs.empty())
            sections.push_back(std::move(section));
    }
    return sections;
}

} // namespace karakuri::zrf
