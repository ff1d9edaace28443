#include "runtimes/zrf/guide/rulebook.h"

#include "runtimes/core/language/text.h"
#include "runtimes/zrf/game/view.h"
#include "runtimes/zrf/guide/goal_words.h"
#include "runtimes/zrf/guide/phrases.h"

#include <utility>

namespace karakuri::zrf {

namespace {

Message playersOf(const Rules &rules)
{
    std::vector<Message> names;
    for (const Turn &turn : rules.turns) {
        if (!rules.players[turn.chooser].isRandom)
            names.push_back(rules.shownPlayer(turn.chooser));
    }
    return Message::tr("The players, in the order of their first turns: %1.").arg(allOf(names));
}

Section describeSetup(const Rules &rules, const Illustrator *illustrator)
{
    Section section{
        .title = Message::tr("The start"),
        .paragraphs = {playersOf(rules)},
        .svg = illustrator ? illustrator->drawPosition(rules.setup) : "",
        .columns = {Message::tr("Piece"), Message::tr("On the board"), Message::tr("In the pool")}};
    for (const Counter &counter : rules.counters) {
        if (!counter.title.empty()) {
            section.paragraphs.push_back((counter.isPerPlayer
                                              ? Message::tr("Each player starts with %2 %1.")
                                              : Message::tr("%1 starts at %2."))
                                             .arg(rules.shown(counter.title))
                                             .arg(counter.start));
        }
    }

    const Stage stage(rules, illustrator ? illustrator->visibles() : Visibles::allOf(rules));
    std::map<std::pair<Player, TypeId>, std::vector<std::string>> places;
    for (const Placement &placed : placementsIn(rules, rules.setup)) {
        if (stage.shows(placed.cell))
            places[{placed.piece.owner, placed.piece.type}].push_back(rules.nameOf(placed.cell));
    }
    for (const Player player : rules.playerIds()) {
        for (const TypeId type : rules.typeIds()) {
            const std::vector<std::string> &cells = places[{player, type}];
            const Number pool = rules.setup.pool(player, type);
            if (!stage.isMaterial(type) || (cells.empty() && pool == 0))
                continue;
            section.rows.push_back({rules.shown(Piece{type, player}),
                                    Message::verbatim(joined(cells, " ")),
                                    Message::verbatim(pool == 0 ? "" : std::to_string(pool))});
        }
    }
    if (section.rows.empty())
        section.columns.clear();
    return section;
}

/// The options and priorities that change what is legal.
Section describeTurns(const Rules &rules)
{
    Section section{Message::tr("In a turn")};
    const auto sayIf = [&](bool holds, Message sentence) {
        if (holds)
            section.paragraphs.push_back(std::move(sentence));
    };
    const Options &options = rules.options;
    std::vector<Message> priorities;
    for (const MoveType type : rules.code->priorities)
        priorities.push_back(Message::tr("“%1”").arg(rules.shown(rules.moveTypes[type])));
    sayIf(options.passTurn == Passing::Always, Message::tr("A player may pass."));
    sayIf(options.passTurn == Passing::WhenForced, Message::tr("A player who has no move passes."));
    sayIf(!priorities.empty(),
          Message::tr(
              "Some kinds of move must be made if they can. In order of priority, they are %1.")
              .arg(allOf(priorities)));
    sayIf(options.maximalCaptures != MaximalCaptures::Off,
          Message::tr("A player must take as many pieces as possible."));
    sayIf(options.passPartial, Message::tr("A chain of moves may be broken off."));
    // Shogi's rules turn a captive first, so it is not always the loser's pool.
    sayIf(options.recycleCaptures,
          Message::tr("A piece that is taken goes into a pool, off the board."));
    sayIf(std::ranges::count(rules.players, true, &PlayerInfo::isRandom) > 0,
          Message::tr("Some moves are left to chance, or made by the rules themselves."));
    sayIf(!rules.engine.empty(),
          Message::tr("The real rules are in the plug-in %1, so no moves can be shown.")
              .arg(rules.engine));
    return section;
}

Section describeEnd(const Rules &rules)
{
    Section section{Message::tr("The end"), describeGoals(rules)};
    if (section.paragraphs.empty() && rules.engine.empty())
        section.paragraphs.push_back(Message::tr("The rules name no way to win or lose."));
    if (const std::vector<Message> zones = describeGoalZones(rules); !zones.empty())
        section.paragraphs.push_back(inSequence(zones));
    return section;
}

Section describeShop(const Rules &rules)
{
    Section section{Message::tr("The shop")};
    if (rules.shop.empty())
        return section;
    section.columns = {Message::tr("Item"), Message::tr("Price"), Message::tr("What it does")};
    section.paragraphs = {Message::tr("These are the prices at the start of the game.")};
    const Counter *purse = rules.currency ? &rules.counters[*rules.currency] : nullptr;
    const std::string unit = !purse ? "" : purse->title.empty() ? purse->name : purse->title;
    const View view = viewOf(rules, rules.setup, allSeeing);
    for (std::size_t item = 0; item < rules.shop.size(); ++item) {
        const Number price = view.prices[item][rules.turns.front().mover];
        section.rows.push_back({rules.shown(rules.shop[item].name),
                                price == 0
                                    ? Message::tr("free")
                                    : Message::verbatim("%1 %2").arg(price).arg(rules.shown(unit)),
                                rules.shown(rules.shop[item].help)});
    }
    return section;
}

/// Such as "Tank cost" for tank-cost.
std::string spelledOut(const Parameter &parameter)
{
    std::string words = parameter.name;
    std::ranges::replace(words, '-', ' ');
    return upperCased(words.substr(0, 1)) + words.substr(1);
}

Section describeParameters(const Rules &rules)
{
    Section section{.title = Message::tr("Parameters"),
                    .columns = {Message::tr("Meaning"), Message::tr("Value"), Message::tr("Name")}};
    for (const Parameter &parameter : rules.parameters) {
        const Message truth = parameter.value != 0 ? Message::tr("yes") : Message::tr("no");
        section.rows.push_back(
            {rules.shownHelp(parameter, spelledOut(parameter)),
             parameter.isSwitch ? truth : Message::verbatim(std::to_string(parameter.value)),
             Message::verbatim(parameter.name)});
    }
    return section;
}

Section describeVariants(const Rules &rules)
{
    std::vector<Message> others;
    for (const std::string &title : rules.menu) {
        if (title != "-" && title != rules.title)
            others.push_back(Message::tr("“%1”").arg(rules.shown(title)));
    }
    Section section{Message::tr("Variants")};
    if (!others.empty()) {
        section.paragraphs.push_back(
            Message::tr("The same file also holds %1, which this book does not describe.")
                .arg(allOf(others)));
    }
    return section;
}

std::vector<std::string> splitParagraphs(std::string_view text)
{
    std::vector<std::string> paragraphs;
    bool isWithin = false;
    for (const std::string_view line : splitLines(text)) {
        if (trimmed(line).empty())
            isWithin = false;
        else if (std::exchange(isWithin, true))
            paragraphs.back().append("\n").append(line);
        else
            paragraphs.emplace_back(line);
    }
    return paragraphs;
}

} // namespace

Report rulebookOf(const Rules &rules, const Illustrator *illustrator)
{
    Report report{rules.shown(rules.title)};
    std::vector<Section> &sections = report.sections;
    sections = {Section{Message::tr("Rules"), paragraphsOf(rules, rules.description)},
                describeSetup(rules, illustrator), describeTurns(rules), describeEnd(rules),
                describeShop(rules)};
    for (Section &piece : describePieces(rules, illustrator, IdlePieces::Named))
        sections.push_back(std::move(piece));
    sections.push_back(describeParameters(rules));
    sections.push_back(Section{Message::tr("Strategy"), paragraphsOf(rules, rules.strategy)});
    sections.push_back(Section{Message::tr("History"), paragraphsOf(rules, rules.history)});
    sections.push_back(describeVariants(rules));
    if (illustrator)
        sections.push_back({Message::tr("About the pictures"), illustrator->remarks()});
    std::erase_if(sections, [](const Section &section) {
        return section.paragraphs.empty() && section.rows.empty() && section.svg.empty();
    });
    return report;
}

std::vector<Message> paragraphsOf(const Rules &rules, std::string_view text)
{
    const std::vector<std::string> originals = splitParagraphs(text);
    std::vector<Message::Versions> versions(originals.size());
    if (const auto wholes = rules.translations.of(text)) {
        // A translation may have fewer paragraphs, or more, which then join its last.
        for (const auto &[language, whole] : *wholes) {
            std::vector<std::string> parts = splitParagraphs(whole);
            parts.resize(std::max(parts.size(), originals.size()));
            for (std::size_t index = 0; index < originals.size(); ++index) {
                const std::size_t count = index + 1 < originals.size() ? 1 : parts.size() - index;
                versions[index][language] = joined(std::span(parts).subspan(index, count), "\n");
            }
        }
    }
    std::vector<Message> paragraphs;
    for (std::size_t index = 0; index < originals.size(); ++index) {
        paragraphs.push_back(Message::byAuthor(
            originals[index], std::make_shared<Message::Versions>(std::move(versions[index]))));
    }
    return paragraphs;
}

} // namespace karakuri::zrf
