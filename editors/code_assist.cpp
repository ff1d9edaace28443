#include "editors/code_assist.h"

#include "editors/argument_hint.h"
#include "editors/code_editor.h"
#include "editors/highlighter.h"
#include "runtimes/core/language/editing.h"
#include "runtimes/core/language/text.h"
#include "runtimes/core/language/usage.h"

#include <QGuiApplication>
#include <QHelpEvent>
#include <QToolTip>

#include <algorithm>

namespace karakuri {

using Sci = QsciScintillaBase;

namespace {

constexpr int completionList = 1;
constexpr Offset shortestPrefixToOffer = 3;

QString escaped(std::string_view text)
{
    return QString::fromStdString(std::string(text)).toHtmlEscaped();
}

/// With the keyword in the case that the source has it in, since the other may not do there.
std::string usageAsWritten(const CodeAssist &assist, const Keyword &keyword,
                           std::string_view written)
{
    std::string usage = keyword.usage.empty()
                            ? keyword.name
                            : assist.translate(describeUsage(keyword.usage)).toStdString();
    if (equalsIgnoringCase(usage.substr(0, written.size()), written))
        usage.replace(0, written.size(), written);
    return usage;
}

bool isNameLike(TokenKind kind)
{
    return kind == TokenKind::Name || kind == TokenKind::Target || kind == TokenKind::Label;
}

bool isCommentOrString(const std::optional<Token> &token)
{
    return token && (token->kind == TokenKind::Comment || token->kind == TokenKind::String);
}

/// QScintilla crashes if it is asked for a list at a point that is on no screen. Scrolling is not
/// always enough, since the window itself may hang over the edge.
bool bringCaretOnScreen(const CodeEditor &editor)
{
    editor.send(Sci::SCI_ENSUREVISIBLE, editor.lineOf(editor.caret()) - 1);
    editor.send(Sci::SCI_SCROLLCARET);
    const QPoint caret(
        static_cast<int>(editor.send(Sci::SCI_POINTXFROMPOSITION, 0, editor.caret())),
        static_cast<int>(editor.send(Sci::SCI_POINTYFROMPOSITION, 0, editor.caret())));
    return editor.isVisible() && QGuiApplication::screenAt(editor.viewport()->mapToGlobal(caret));
}

} // namespace

CodeAssist::CodeAssist(CodeEditor &editor)
    : QObject(&editor), m_editor(editor),
      m_translator([](const Message &message) { return QString::fromStdString(message.english()); })
{
    editor.viewport()->installEventFilter(this);
    editor.installEventFilter(this);
    editor.send(Sci::SCI_AUTOCSETIGNORECASE, 1);
    editor.send(Sci::SCI_AUTOCSETMAXHEIGHT, 9);
    connect(&editor, &CodeEditor::edited, this, [this] { m_isCompilationCurrent = false; });
    connect(&editor, &Sci::SCN_CHARADDED, this, &CodeAssist::completeWhileTyping);
    connect(&editor, &CodeEditor::userListActivated, this,
            [this](int /*list*/, const QString &choice) { insertCompletion(choice); });
    new ArgumentHint(editor);
}

void CodeAssist::setCompilation(std::shared_ptr<const Compilation> compilation)
{
    m_compilation = std::move(compilation);
    m_isCompilationCurrent = true;
}

QString CodeAssist::helpAt(Offset offset) const
{
    QStringList paragraphs;
    for (const Diagnostic *diagnostic : diagnosticsAt(offset))
        paragraphs << translate(diagnostic->message).toHtmlEscaped();

    const std::optional<Token> token = m_editor.highlighter().tokenAt(offset);
    const bool isSelected = m_editor.selection().contains(offset);
    if (m_evaluator && (isSelected || (token && isNameLike(token->kind)))) {
        const std::string_view expression =
            textOf(isSelected ? m_editor.selection() : SourceRange{token->begin, token->end});
        if (const std::optional<QString> value = m_evaluator(expression))
            paragraphs << "<code>" + escaped(expression) + " = <b>" + value->toHtmlEscaped() +
                              "</b></code>";
    }

    const Symbol *symbol = symbolAt(offset);
    if (const Keyword *keyword = token ? keywordOf(*token) : nullptr) {
        paragraphs << "<code><b>" +
                          escaped(
                              usageAsWritten(*this, *keyword, textOf({token->begin, token->end}))) +
                          "</b></code><br>" + translate(keyword->help).toHtmlEscaped();
    } else if (symbol && !symbol->detail.isEmpty()) {
        paragraphs << "<code><b>" + escaped(symbol->name) + "</b></code><br>" +
                          translate(symbol->detail).toHtmlEscaped();
    }
    return paragraphs.isEmpty() ? QString() : "<p>" + paragraphs.join("</p><p>") + "</p>";
}

std::optional<Fix> CodeAssist::fixAt(Offset offset) const
{
    for (const Diagnostic *diagnostic : diagnosticsAt(offset)) {
        if (diagnostic->fix)
            return diagnostic->fix;
    }
    return std::nullopt;
}

const Symbol *CodeAssist::symbolAt(Offset offset) const
{
    const std::optional<SourceRange> word = wordAt(offset);
    if (!m_compilation || !word)
        return nullptr;

    const auto isHere = [&](SourceRange range) {
        return m_isCompilationCurrent && range.file == 0 && range.contains(word->begin);
    };
    const Symbol *best = nullptr;
    int bestMatch = 0;
    for (const Symbol &symbol : m_compilation->symbols) {
        const bool isReferredTo =
            isHere(symbol.nameRange) ||
            std::any_of(symbol.references.begin(), symbol.references.end(), isHere);
        const int match = isReferredTo                                     ? 3
                          : symbol.name == textOf(*word)                   ? 2
                          : equalsIgnoringCase(symbol.name, textOf(*word)) ? 1
                                                                           : 0;
        if (match > bestMatch) {
            bestMatch = match;
            best = &symbol;
        }
    }
    return best;
}

const Keyword *CodeAssist::keywordAt(Offset offset) const
{
    for (const Offset at : {offset, offset - 1}) {
        const std::optional<Token> token = m_editor.highlighter().tokenAt(at);
        if (const Keyword *keyword = token ? keywordOf(*token) : nullptr)
            return keyword;
    }
    return nullptr;
}

QString CodeAssist::usageOf(const OpenCall &call) const
{
    std::string usage;
    if (const Keyword *keyword = keywordOf(call.name))
        usage = usageAsWritten(*this, *keyword, textOf({call.name.begin, call.name.end}));
    else if (const Symbol *symbol = symbolAt(call.name.begin))
        usage = m_editor.language().editing().usageOf(*symbol, m_compilation->sources);
    if (usage.find_first_of("([ ", 1) == std::string::npos)
        return {};

    const std::string_view whole = usage;
    const std::string_view parameter = parameterIn(whole, call.argument);
    const std::size_t begin = parameter.empty() ? whole.size() : parameter.data() - whole.data();
    return escaped(whole.substr(0, begin)) + "<b>" + escaped(parameter) + "</b>" +
           escaped(whole.substr(begin + parameter.size()));
}

QStringList CodeAssist::completions() const
{
    const std::string_view start = textOf(prefix());
    QStringList names;
    const auto offer = [&](std::string_view name) {
        if (name != start && equalsIgnoringCase(name.substr(0, start.size()), start))
            names << QString::fromStdString(std::string(name));
    };
    for (const Keyword &keyword : m_editor.language().info().keywords)
        offer(keyword.name);
    if (m_compilation) {
        for (const Symbol &symbol : m_compilation->symbols)
            offer(symbol.name);
    }
    for (const Token &token : m_editor.highlighter().tokens()) {
        if (isNameLike(token.kind) && token.end - token.begin >= shortestPrefixToOffer &&
            token.begin != prefix().begin)
            offer(textOf({token.begin, token.end}));
    }
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

void CodeAssist::complete()
{
    const QStringList names = completions();
    if (names.isEmpty() || !bringCaretOnScreen(m_editor))
        m_editor.cancelList();
    else
        m_editor.showUserList(completionList, names);
}

bool CodeAssist::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_editor.viewport() && event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const std::optional<Offset> offset = m_editor.offsetAt(help->pos());
        QToolTip::showText(help->globalPos(), offset ? helpAt(*offset) : QString(), &m_editor);
        return true;
    }
    if (event->type() == QEvent::MouseButtonRelease && watched == m_editor.viewport() &&
        static_cast<QMouseEvent *>(event)->modifiers() == Qt::ControlModifier &&
        m_editor.offsetAt(static_cast<QMouseEvent *>(event)->pos())) {
        QMetaObject::invokeMethod(this, &CodeAssist::definitionAsked, Qt::QueuedConnection);
    }
    // A word that is already whole is finished by Return, not swapped for a longer one.
    if (event->type() == QEvent::KeyPress &&
        static_cast<QKeyEvent *>(event)->key() == Qt::Key_Return && m_editor.isListActive() &&
        isKnownWord(textOf(prefix()))) {
        m_editor.cancelList();
    }
    return false;
}

std::string_view CodeAssist::textOf(SourceRange range) const
{
    return m_editor.source().substr(range.begin, range.end - range.begin);
}

/// A caret just after a word counts as in it.
std::optional<SourceRange> CodeAssist::wordAt(Offset offset) const
{
    for (const Offset at : {offset, offset - 1}) {
        const std::optional<Token> token = m_editor.highlighter().tokenAt(at);
        if (token && !isCommentOrString(token) && token->kind != TokenKind::Bracket &&
            token->kind != TokenKind::Operator && token->kind != TokenKind::Conditional) {
            return SourceRange{token->begin, token->end};
        }
    }
    return std::nullopt;
}

const Keyword *CodeAssist::keywordOf(const Token &token) const
{
    const bool isUsersOwn = isNameLike(token.kind) && symbolAt(token.begin);
    return isCommentOrString(token) || isUsersOwn ? nullptr
                                                  : keywordNamed(textOf({token.begin, token.end}));
}

const Keyword *CodeAssist::keywordNamed(std::string_view name) const
{
    // A bracket may be part of the keyword, of the token, of both or of neither.
    const auto bare = [](std::string_view word) {
        return word.size() > 1 ? trimmed(word.substr(0, word.find('('))) : word;
    };
    for (const Keyword &keyword : m_editor.language().info().keywords) {
        if (equalsIgnoringCase(bare(keyword.name), bare(name)) ||
            (!name.empty() && keyword.completion == name))
            return &keyword;
    }
    // BASIC may mark a keyword that gives a string, as in KEY$.
    return name.size() > 1 && name.ends_with('$') ? keywordNamed(name.substr(0, name.size() - 1))
                                                  : nullptr;
}

std::vector<const Diagnostic *> CodeAssist::diagnosticsAt(Offset offset) const
{
    std::vector<const Diagnostic *> found;
    if (!m_isCompilationCurrent)
        return found;
    for (const Diagnostic &diagnostic : m_compilation->diagnostics) {
        const SourceRange &range = diagnostic.range;
        if (range.file == 0 && range.begin <= offset && offset <= range.end)
            found.push_back(&diagnostic);
    }
    return found;
}

/// The unfinished name before the caret. A backslash starts one, since escapes are completed too.
SourceRange CodeAssist::prefix() const
{
    const std::string_view source = m_editor.source();
    const std::string &extra = m_editor.language().info().nameCharacters;
    Offset begin = m_editor.caret();
    while (begin > 0) {
        const char c = source[begin - 1];
        const bool isAlphanumeric = c > 0 && QChar(c).isLetterOrNumber();
        if (!isAlphanumeric && c != '\\' && extra.find(c) == std::string::npos)
            break;
        if (source[--begin] == '\\')
            break;
    }
    return {begin, m_editor.caret()};
}

/// Whether it is a keyword, or stands somewhere else in the text too.
bool CodeAssist::isKnownWord(std::string_view word) const
{
    const auto isIt = [&](const Token &token) { return textOf({token.begin, token.end}) == word; };
    return keywordNamed(word) || std::ranges::count_if(m_editor.highlighter().tokens(), isIt) > 1;
}

void CodeAssist::completeWhileTyping()
{
    const SourceRange typed = prefix();
    const std::string_view text = textOf(typed);
    const bool isWorthOffering =
        text.starts_with('\\') || (text.size() >= shortestPrefixToOffer && !parseInteger(text) &&
                                   !isCommentOrString(m_editor.highlighter().tokenAt(typed.begin)));
    if (isWorthOffering && !m_editor.isComposing())
        complete();
    else
        m_editor.cancelList();
}

void CodeAssist::insertCompletion(const QString &choice)
{
    std::string text = choice.toStdString();
    for (const Keyword &keyword : m_editor.language().info().keywords) {
        if (keyword.name == choice.toStdString() && !keyword.completion.empty())
            text = keyword.completion;
    }
    const SourceRange typed = prefix();
    m_editor.applyEdits({{typed, text}});
    m_editor.send(Sci::SCI_GOTOPOS, static_cast<long>(typed.begin + text.size()));
}

} // namespace karakuri
