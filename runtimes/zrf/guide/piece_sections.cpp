#include "runtimes/zrf/guide/captions.h"
#include "runtimes/zrf/guide/phrases.h"
#include "runtimes/zrf/guide/rulebook.h"

namespace karakuri::zrf {

namespace {

/// All the pieces share this, so that a game with hundreds of them takes no longer.
constexpr std::int64_t statementsForBook = 100'000'000;
constexpr std::int64_t mostStatementsForPiece = 5'000'000;

class PieceChapter {
public:
    PieceChapter(const Rules &rules, const Illustrator *illustrator)
        : m_rules(rules), m_illustrator(illustrator),
          m_stage(rules, illustrator ? illustrator->visibles() : Visibles::allOf(rules))
    {}

    std::vector<Section> write(IdlePieces idlePieces)
    {
        std::vector<TypeId> idle;
        std::vector<TypeId> markers;
        for (const TypeId type : m_rules.typeIds()) {
            if (!m_stage.isMaterial(type))
                markers.push_back(type);
            else if (!addPiece(type))
                idle.push_back(type);
        }
        if (m_illustrator && !m_sections.empty() && hasOwnRules())
            m_sections.insert(m_sections.begin(), legend());
        if (idlePieces == IdlePieces::Named)
            addOthers(idle, markers);
        return std::move(m_sections);
    }

private:
    /// A plug-in's game has only make-believe moves in its file, or none.
    bool hasOwnRules() const { return m_rules.engine.empty(); }

    /// False if there is nothing to say of it.
    bool addPiece(TypeId type)
    {
        const PieceInfo &info = m_rules.pieces[type];
        const Allowance allowance{
            std::min(mostStatementsForPiece, statementsForBook / std::ssize(m_rules.pieces))};
        const PieceStudy study =
            hasOwnRules() ? studyPiece(m_stage, type, allowance) : PieceStudy();
        // A description usually opens with the help.
        const bool repeatsHelp = info.description.find(info.help) != std::string::npos;
        Section head{m_rules.shownType(type), paragraphsOf(m_rules, repeatsHelp ? "" : info.help)};
        for (const Message &paragraph : paragraphsOf(m_rules, info.description))
            head.paragraphs.push_back(paragraph);
        const Message remarks = remarksOn(study);
        if (head.paragraphs.empty() && study.exhibits.empty() && remarks.isEmpty())
            return false;
        const PieceCode &code = m_rules.code->pieces[type];
        if (code.moves.empty() && hasOwnRules()) {
            head.paragraphs.push_back(
                code.drops.empty() ? Message::tr("It has no moves of its own.")
                                   : Message::tr("Once it is placed, it has no moves of its own."));
        }
        if (code.hiddenWhen)
            head.paragraphs.push_back(Message::tr("It can be hidden from the other players."));
        if (m_illustrator)
            head.svg = m_illustrator->drawPieces(portraitsOf(type));
        m_sections.push_back(std::move(head));

        for (const Exhibit &exhibit : study.exhibits) {
            m_sections.push_back(
                {.paragraphs = {captionOf(m_stage, exhibit)},
                 .svg = m_illustrator ? m_illustrator->drawDiagram(exhibit.diagram) : ""});
        }
        if (!remarks.isEmpty())
            m_sections.push_back({.paragraphs = {remarks}});
        return true;
    }

    /// For each player that the rules give a picture, or else for all who play.
    std::vector<Piece> portraitsOf(TypeId type) const
    {
        const auto &images = m_rules.pieces[type].images;
        std::vector<Piece> pieces;
        for (Player player = 0; player < images.size(); ++player) {
            if (!images[player].empty())
                pieces.push_back(m_rules.newPiece(type, player));
        }
        if (pieces.empty()) {
            for (const Player player : contestantsOf(m_rules))
                pieces.push_back(m_rules.newPiece(type, player));
        }
        return pieces;
    }

    Section legend() const
    {
        Section section{
            Message::tr("The pieces"),
            {Message::tr(
                "The diagrams were found by trying the rules out. A dot is a move, and a "
                "diamond a leap over anything. Corners mark a capture by moving there, and "
                "a crosshair a capture without moving. A cross is a piece that is taken on "
                "the way, and a dotted ring one that changes.")}};
        if (std::ranges::count(m_rules.code->blocks, Block::Role::Cover, &Block::role) > 0)
            section.paragraphs.push_back(Message::tr("The cells that a piece covers are tinted."));
        return section;
    }

    void addOthers(const std::vector<TypeId> &idle, const std::vector<TypeId> &markers)
    {
        Section section{Message::tr("Other pieces")};
        if (!idle.empty()) {
            section.paragraphs.push_back((hasOwnRules()
                                              ? Message::tr("These never move by themselves: %1.")
                                              : Message::tr("The file says nothing of these: %1."))
                                             .arg(allOf(namesOf(m_rules, idle))));
            std::vector<Piece> pieces;
            for (const TypeId type : idle)
                pieces.push_back(m_rules.newPiece(type, m_stage.ownerOf(type)));
            section.svg = m_illustrator ? m_illustrator->drawPieces(pieces) : "";
        }
        if (!markers.empty()) {
            section.paragraphs.push_back(Message::tr("The rules use these as markers: %1.")
                                             .arg(allOf(namesOf(m_rules, markers))));
        }
        if (!section.paragraphs.empty())
            m_sections.push_back(std::move(section));
    }

    const Rules &m_rules;
    const Illustrator *m_illustrator;
    Stage m_stage;
    std::vector<Section> m_sections;
};

} // namespace

std::vector<Section> describePieces(const Rules &rules, const Illustrator *illustrator,
                                    IdlePieces idlePieces)
{
    return PieceChapter(rules, illustrator).write(idlePieces);
}

} // namespace karakuri::zrf
