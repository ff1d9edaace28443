#include "runtimes/zrf/game/failed_test.h"

#include "runtimes/core/language/text.h"
#include "runtimes/zrf/game/notation.h"

namespace karakuri::zrf {

namespace {

using Op = Expression::Op;

/// A test, and what it would have had to give.
struct Culprit {
    const Expression *test = nullptr;
    bool wanted = true;
};

Culprit findCulprit(Interpreter &interpreter, const Registers &registers, Culprit culprit)
{
    const Expression &test = *culprit.test;
    if (test.op == Op::Not)
        return findCulprit(interpreter, registers, {&test.operands.front(), !culprit.wanted});
    const auto holds = [&](const Expression &operand) {
        return interpreter.test(operand, registers, registers.cursors.cursor);
    };
    const std::vector<Expression> &operands = test.operands;
    if (test.op == Op::Choice)
        return findCulprit(interpreter, registers,
                           {&operands[holds(operands[0]) ? 1 : 2], culprit.wanted});
    // Where every alternative has failed, the last is the one that the others made way for.
    if (test.op == Op::Or && culprit.wanted && !operands.empty())
        return findCulprit(interpreter, registers, {&operands.back(), true});
    if (test.op == Op::And || test.op == Op::Or) {
        for (const Expression &operand : operands) {
            if (holds(operand) != culprit.wanted)
                return findCulprit(interpreter, registers, {&operand, culprit.wanted});
        }
    }
    return culprit;
}

struct Wording {
    Message ifWanted;
    Message ifUnwanted;
};

/// Each takes the cell, the test's subject and the piece on the cell.
const std::map<CellTest, Wording> wordings = {
    {CellTest::Empty,
     {Message::tr("%1 must be empty, but the %3 is there"),
      Message::tr("%1 must hold a piece, but it is empty")}},
    {CellTest::Friend,
     {Message::tr("%1 must hold one of the mover's pieces"),
      Message::tr("The mover's own %3 is on %1")}},
    {CellTest::Enemy,
     {Message::tr("%1 must hold an enemy piece"), Message::tr("The enemy's %3 is on %1")}},
    {CellTest::Neutral,
     {Message::tr("%1 must hold a neutral piece"), Message::tr("The neutral %3 is on %1")}},
    {CellTest::OnBoard,
     {Message::tr("%1 is not on the board"), Message::tr("The board must end before %1")}},
    {CellTest::IsPiece,
     {Message::tr("%1 must hold a piece of the type %2"),
      Message::tr("%1 must not hold a piece of the type %2")}},
    {CellTest::InZone,
     {Message::tr("%1 is outside the zone %2"), Message::tr("%1 is inside the zone %2")}},
    {CellTest::InRegion,
     {Message::tr("%1 is outside the region %2"), Message::tr("%1 is inside the region %2")}},
    {CellTest::Attribute,
     {Message::tr("%1 must hold a piece with the attribute %2"),
      Message::tr("The %3 on %1 has the attribute %2")}},
    {CellTest::LastFrom,
     {Message::tr("The last move must have begun on %1"),
      Message::tr("The last move began on %1")}},
    {CellTest::LastTo,
     {Message::tr("The last move must have ended on %1"),
      Message::tr("The last move ended on %1")}},
    {CellTest::Attacked,
     {Message::tr("%1 must be under attack"), Message::tr("%1 is under attack")}},
    {CellTest::Defended, {Message::tr("%1 is not defended"), Message::tr("%1 is defended")}},
    {CellTest::AdjacentToEnemy,
     {Message::tr("%1 must be next to an enemy piece"),
      Message::tr("%1 is next to an enemy piece")}},
};

std::string subjectOf(const Rules &rules, const Expression &test)
{
    const Names &names = rules.code->names;
    switch (test.test) {
    case CellTest::IsPiece: return names.pieces[test.subject];
    case CellTest::InZone: return names.zones[test.subject];
    case CellTest::InRegion: return names.regions[test.subject];
    case CellTest::Attribute: return names.attributes[test.subject];
    default: return {};
    }
}

/// A region or an attribute that has a title is translated by that.
Message shownSubjectOf(const Rules &rules, const Expression &test)
{
    const std::string name = subjectOf(rules, test);
    std::string title;
    if (test.test == CellTest::InRegion)
        title = rules.regions[test.subject].title;
    else if (test.test == CellTest::Attribute)
        title = rules.attributes[test.subject].badgeTitle;
    return Message::byAuthor(name, rules.translations.of(title.empty() ? name : title));
}

Message describe(Interpreter &interpreter, const Registers &registers, const Culprit &culprit)
{
    const Rules &rules = interpreter.rules();
    const Expression &test = *culprit.test;
    const Cell here = registers.cursors.cursor;
    const Cell cell = interpreter.locate(test.location, registers, here);
    if (cell == noCell)
        return Message::tr("The rule looks past the edge of the board from %1")
            .arg(rules.nameOf(here));
    if (const auto found = wordings.find(test.test);
        test.op == Op::Test && found != wordings.end()) {
        const Piece &piece = interpreter.position()->at(cell, test.layer);
        return (culprit.wanted != test.isNegated ? found->second.ifWanted
                                                 : found->second.ifUnwanted)
            .arg(rules.nameOf(cell))
            .arg(shownSubjectOf(rules, test))
            .arg(piece.exists() ? rules.shown(piece) : Message());
    }
    const std::string_view source = rules.sources[test.range.file].text(test.range);
    const bool isQuoted = source.starts_with('"');
    const std::vector<std::string_view> words =
        wordsOf(isQuoted ? source.substr(1, source.size() - 2) : source);
    const std::string oneLine = joined(std::vector<std::string>(words.begin(), words.end()), " ");
    if (isQuoted)
        return rules.shown(oneLine);
    return (culprit.wanted ? Message::tr("On %1, the test %2 must hold")
                           : Message::tr("On %1, the test %2 must not hold"))
        .arg(rules.nameOf(here))
        .arg(oneLine);
}

} // namespace

Diagnostic describeFailedTest(Interpreter &interpreter, const Registers &registers, bool wanted)
{
    const Code &code = interpreter.code();
    const Statement &statement = code.statements[registers.next];
    if (statement.op == Statement::Op::Verify && statement.subject != noText) {
        return code.errorAt(registers.next, code.sites[statement.site],
                            interpreter.phrase(code.texts[statement.subject], registers));
    }
    const Culprit culprit = findCulprit(interpreter, registers, {&statement.argument, wanted});
    return code.errorAt(registers.next, culprit.test->range,
                        describe(interpreter, registers, culprit));
}

} // namespace karakuri::zrf
