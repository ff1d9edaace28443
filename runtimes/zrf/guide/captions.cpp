#include "runtimes/zrf/guide/captions.h"

#include "runtimes/core/language/contains.h"
#include "runtimes/zrf/guide/phrases.h"

#include <set>

namespace karakuri::zrf {

namespace {

/// A longer list is counted instead.
constexpr std::size_t mostCellsNamed = 12;
constexpr std::size_t mostEffectsNamed = 4;

class CaptionWriter {
public:
    CaptionWriter(const Stage &stage, const Exhibit &exhibit)
        : m_stage(stage), m_rules(stage.rules()), m_exhibit(exhibit), m_diagram(exhibit.diagram)
    {}

    Message write()
    {
        describeSetting();
        describeMarks();
        describeExamples();
        for (std::size_t region = 0; region < m_diagram.covered.size(); ++region) {
            const Region &info = m_rules.regions[region];
            std::vector<Cell> cells;
            m_diagram.covered[region].forEach([&](Cell cell) { cells.push_back(cell); });
            if (!cells.empty()) {
                say(Message::tr("It adds %1 to its owner's %2.")
                        .arg(listOf(cells, allOf))
                        .arg(m_rules.shown(info.title.empty() ? info.name : info.title)));
            }
        }
        if (m_exhibit.hasTwins)
            say(Message::tr("It can do the like in other directions."));
        return inSequence(m_sentences);
    }

private:
    void say(Message sentence) { m_sentences.push_back(std::move(sentence)); }

    Message listOf(const std::vector<Cell> &cells, Message (*join)(std::vector<Message>)) const
    {
        return cells.size() > mostCellsNamed ? Message::tr("the %1 marked cells").arg(cells.size())
                                             : join(namesOf(m_rules, cells));
    }

    /// The attributes in which the piece differs from a new one.
    Message statesOf(const Piece &piece) const
    {
        const Piece fresh = m_rules.newPiece(piece.type, piece.owner);
        std::vector<Message> states;
        for (std::size_t index = 0; index < m_rules.attributes.size(); ++index) {
            const Attribute &attribute = m_rules.attributes[index];
            const Message name =
                m_rules.shown(attribute.badgeTitle.empty() ? attribute.name : attribute.badgeTitle);
            if (piece.has(index) != fresh.has(index))
                states.push_back(piece.has(index) ? name : Message::tr("not %1").arg(name));
        }
        return allOf(states);
    }

    Message nameOf(const Piece &piece, const std::vector<Cell> &cells) const
    {
        const Message name = m_rules.shown(piece);
        const Message states = statesOf(piece);
        return Message::tr("%1 on %2")
            .arg(states.isEmpty() ? name : Message::tr("%1 (%2)").arg(name).arg(states))
            .arg(allOf(namesOf(m_rules, cells)));
    }

    Message nameAll(const std::vector<Placement> &helpers) const
    {
        std::vector<Message> groups;
        for (const Placement &helper : helpers) {
            std::vector<Cell> cells;
            for (const Placement &other : helpers) {
                if (other.piece == helper.piece)
                    cells.push_back(other.cell);
            }
            groups.push_back(nameOf(helper.piece, cells));
        }
        return allOf(groups);
    }

    void describeSetting()
    {
        const Position &position = m_diagram.position;
        const Layer layer = m_rules.pieces[m_diagram.piece.type].layer;
        std::vector<Placement> helpers = placementsIn(m_rules, position);
        std::erase_if(helpers, [&](const Placement &placed) {
            return m_stage.bare().at(placed.cell, placed.layer) == placed.piece ||
                   (placed.cell == m_diagram.cell && placed.layer == layer);
        });
        const Message subject = m_diagram.cell == noCell
                                    ? m_rules.shown(m_diagram.piece)
                                    : nameOf(m_diagram.piece, {m_diagram.cell});
        if (m_exhibit.isFromPlay)
            return say(Message::tr("%1, in a position from a game.").arg(subject));
        if (helpers.empty())
            say(Message::tr("%1, on an empty board.").arg(subject));
        else if (position == m_rules.setup)
            say(Message::tr("%1, at the start of the game.").arg(subject));
        else if (helpers.size() > mostCellsNamed)
            say(Message::tr("%1, among %2 other pieces.").arg(subject).arg(helpers.size()));
        else
            say(Message::tr("%1, with %2.").arg(subject).arg(nameAll(helpers)));
        describeState();
    }

    void describeState()
    {
        const Position &position = m_diagram.position;
        const TurnState &state = position.turnState();
        if (state.lastTo != noCell && state.lastFrom != noCell) {
            say(Message::tr("The last move was from %1 to %2.")
                    .arg(m_rules.nameOf(state.lastFrom))
                    .arg(m_rules.nameOf(state.lastTo)));
        } else if (state.lastTo != noCell) {
            say(Message::tr("The last move ended on %1.").arg(m_rules.nameOf(state.lastTo)));
        } else if (state.lastFrom != noCell) {
            say(Message::tr("The last move began on %1.").arg(m_rules.nameOf(state.lastFrom)));
        }
        for (const Counter &counter : m_rules.counters) {
            const std::size_t slot = counter.slotOf(m_diagram.piece.owner);
            if (position.counter(slot) != m_stage.bare().counter(slot)) {
                say(Message::tr("%1 stands at %2.")
                        .arg(m_rules.shown(counter.title.empty() ? counter.name : counter.title))
                        .arg(position.counter(slot)));
            }
        }
    }

    std::vector<Cell> marked(std::initializer_list<Target::Kind> kinds) const
    {
        std::vector<Cell> cells;
        for (const Target &target : m_diagram.targets) {
            if (std::ranges::count(kinds, target.kind) > 0)
                cells.push_back(target.cell);
        }
        return cells;
    }

    void describeMarks()
    {
        using enum Target::Kind;
        const auto sayOf = [&](Target::Kind kind, const Message &sentence) {
            if (const std::vector<Cell> cells = marked({kind}); !cells.empty())
                say(sentence.arg(listOf(cells, anyOf)));
        };
        sayOf(Move, Message::tr("It can move to %1."));
        sayOf(Leap, Message::tr("It can leap to %1, over anything."));
        sayOf(Place, Message::tr("It can be placed on %1."));
        if (!marked({Capture}).empty() && marked({Capture}) == marked({Move, Leap}))
            say(Message::tr("It takes as it moves."));
        else
            sayOf(Capture, Message::tr("It takes by moving to %1."));
        sayOf(Strike, Message::tr("It takes on %1 without moving."));
    }

    /// What the examples do to other pieces than one that they land on.
    void describeSideEffects()
    {
        std::vector<Message> effects;
        for (const Witness &example : m_exhibit.examples) {
            const Deed &deed = example.deed;
            const std::string &to = m_rules.nameOf(deed.to);
            std::vector<Cell> victims = deed.victims;
            std::erase(victims, deed.to);
            if (!victims.empty())
                effects.push_back(Message::tr("A move to %1 takes what is on %2.")
                                      .arg(to)
                                      .arg(listOf(victims, allOf)));
            if (!deed.turned.empty())
                effects.push_back(Message::tr("A move to %1 changes what is on %2.")
                                      .arg(to)
                                      .arg(listOf(deed.turned, allOf)));
            for (const Segment &segment : example.move.segments) {
                if (contains(deed.carried, segment.from)) {
                    effects.push_back(Message::tr("A move to %1 also brings the piece on %2 to %3.")
                                          .arg(to)
                                          .arg(m_rules.nameOf(segment.from))
                                          .arg(m_rules.nameOf(segment.to)));
                }
            }
        }
        if (effects.size() > mostEffectsNamed) {
            effects.resize(mostEffectsNamed - 1);
            effects.push_back(Message::tr("Its other moves here do the like."));
        }
        m_sentences.insert(m_sentences.end(), effects.begin(), effects.end());
    }

    void describePromotions()
    {
        std::vector<TypeId> types;
        std::set<Cell> cells;
        for (const Deed &deed : m_exhibit.promotions) {
            types.push_back(deed.becomes);
            cells.insert(deed.to);
        }
        if (types.empty())
            return;
        say((cells.size() > mostCellsNamed
                 ? Message::tr("On %1 of these cells it can become %2.").arg(cells.size())
                 : Message::tr("On %1 it can become %2.")
                       .arg(anyOf(namesOf(m_rules, std::vector(cells.begin(), cells.end())))))
                .arg(anyOf(namesOf(m_rules, types))));
    }

    /// The last of the priorities is the ordinary kind of move.
    void describePriority()
    {
        const std::vector<MoveType> &priorities = m_rules.code->priorities;
        std::vector<Message> kinds;
        for (const Witness &example : m_exhibit.examples) {
            const MoveType type = m_rules.code->blocks[example.start.block].moveType;
            if (!contains(priorities, type) || type == priorities.back())
                return;
            kinds.push_back(Message::tr("“%1”").arg(m_rules.shown(m_rules.moveTypes[type])));
        }
        if (!kinds.empty())
            say(Message::tr("Such a move is of the kind %1, which has priority.")
                    .arg(anyOf(kinds)));
    }

    void describeExamples()
    {
        std::vector<Message> actions;
        for (const Witness &example : m_exhibit.examples) {
            if (example.deed.kind == MoveKind::Change && !example.move.ownNotation.empty())
                actions.push_back(Message::verbatim(example.move.ownNotation));
        }
        if (!actions.empty())
            say(Message::tr("It can act where it stands: %1.").arg(anyOf(actions)));
        else if (!marked({Target::Kind::Change}).empty())
            say(Message::tr("It can act where it stands."));
        describePromotions();
        describeSideEffects();
        describePriority();
        const auto goesOn = [](const Witness &example) { return example.move.isPartial; };
        if (std::ranges::any_of(m_exhibit.examples, goesOn))
            say(Message::tr("It may then have a further move in the same turn."));
    }

    const Stage &m_stage;
    const Rules &m_rules;
    const Exhibit &m_exhibit;
    const Diagram &m_diagram;
    std::vector<Message> m_sentences;
};

} // namespace

Message captionOf(const Stage &stage, const Exhibit &exhibit)
{
    return CaptionWriter(stage, exhibit).write();
}

Message remarksOn(const PieceStudy &study)
{
    std::vector<Message> sentences;
    if (study.entersAnywhere)
        sentences.push_back(Message::tr("On an empty board it can be placed on any cell."));
    if (study.blocksUnseen > 0) {
        sentences.push_back(
            Message::tr("Some of its rules gave no move that shows on the board in "
                        "any position that was tried, and are not drawn: %1 in all.")
                .arg(study.blocksUnseen));
    }
    if (study.kindsLeftOut > 0) {
        sentences.push_back(Message::tr("It has further kinds of move, which are not drawn: %1.")
                                .arg(study.kindsLeftOut));
    }
    if (study.isCutShort)
        sentences.push_back(
            Message::tr("Its rules are too long to try in full, so it may do more."));
    return inSequence(sentences);
}

} // namespace karakuri::zrf
