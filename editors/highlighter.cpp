#include "editors/highlighter.h"

#include "editors/code_editor.h"
#include "editors/editor_colours.h"

#include <algorithm>

namespace karakuri {

using Sci = QsciScintillaBase;

namespace {

constexpr int kindCount = static_cast<int>(TokenKind::Invalid) + 1;

bool isBold(TokenKind kind)
{
    return kind == TokenKind::Keyword || kind == TokenKind::Conditional ||
           kind == TokenKind::Target;
}

} // namespace

Highlighter::Highlighter(CodeEditor &editor) : QObject(&editor), m_editor(editor)
{
    editor.send(Sci::SCI_SETLEXER, Sci::SCLEX_CONTAINER);
    connect(&editor, &CodeEditor::aboutToEdit, this, [this] { m_tokens.reset(); });
    connect(&editor, &CodeEditor::appearanceChanged, this, &Highlighter::defineStyles);
    connect(&editor, &Sci::SCN_STYLENEEDED, this, [this] {
        colour();
        if (m_editor.language().info().hasNestedLines)
            fold();
    });
}

void Highlighter::setSettings(const Settings &settings)
{
    m_settings = settings;
    m_tokens.reset();
    m_editor.recolor();
}

const std::vector<Token> &Highlighter::tokens()
{
    if (!m_tokens)
        m_tokens = m_editor.language().tokenise(m_editor.source(), m_settings);
    Q_ASSERT(m_tokens->empty() || m_tokens->back().end <= static_cast<Offset>(m_editor.length()));
    return *m_tokens;
}

Draft Highlighter::draft()
{
    return {m_editor.source(), tokens(), m_settings};
}

std::optional<Token> Highlighter::tokenAt(Offset offset)
{
    const auto found = std::partition_point(
        tokens().begin(), tokens().end(), [&](const Token &token) { return token.end <= offset; });
    if (found == tokens().end() || found->begin > offset)
        return std::nullopt;
    return *found;
}

int Highlighter::styleOf(const Token &token)
{
    if (token.kind == TokenKind::Conditional)
        return 1 + kindCount + token.depth % EditorColours::conditionalDepths;
    return 1 + static_cast<int>(token.kind);
}

void Highlighter::defineStyles()
{
    const EditorColours colours(m_editor.palette());
    for (int kind = 0; kind < kindCount; ++kind) {
        for (std::uint8_t depth = 0; depth < EditorColours::conditionalDepths; ++depth) {
            const Token token{.kind = static_cast<TokenKind>(kind), .depth = depth};
            m_editor.send(Sci::SCI_STYLESETFORE, styleOf(token), colours.token(token.kind, depth));
            m_editor.send(Sci::SCI_STYLESETBOLD, styleOf(token), isBold(token.kind) ? 1 : 0);
        }
    }
}

// An edit can change what earlier text means, such as its notation, so all of it is coloured again.
void Highlighter::colour()
{
    std::string styles(m_editor.source().size(), '\0');
    for (const Token &token : tokens())
        std::fill(&styles[token.begin], &styles[token.end], static_cast<char>(styleOf(token)));
    m_editor.send(Sci::SCI_STARTSTYLING, 0);
    m_editor.SendScintilla(Sci::SCI_SETSTYLINGEX, styles.size(), styles.c_str());
}

void Highlighter::fold()
{
    constexpr int deepest = Sci::SC_FOLDLEVELNUMBERMASK - Sci::SC_FOLDLEVELBASE;
    const Draft text = draft();
    auto token = tokens().begin();
    int depth = 0;
    for (int line = 0; line < m_editor.lines(); ++line) {
        const int depthAtStart = depth;
        const auto end = static_cast<Offset>(m_editor.send(Sci::SCI_GETLINEENDPOSITION, line));
        for (; token != tokens().end() && token->begin < end; ++token)
            depth = std::clamp(depth + text.nestingOf(*token), 0, deepest);
        const int header = depth > depthAtStart ? Sci::SC_FOLDLEVELHEADERFLAG : 0;
        m_editor.send(Sci::SCI_SETFOLDLEVEL, line, (Sci::SC_FOLDLEVELBASE + depthAtStart) | header);
    }
}

} // namespace karakuri
