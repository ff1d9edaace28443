#include "app/languages/zrf/play/live_diagram.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/files/assets.h"
#include "boards/zrf/art.h"
#include "boards/zrf/figures.h"
#include "boards/zrf/narration.h"
#include "editors/code_editor.h"
#include "runtimes/zrf/guide/captions.h"
#include "runtimes/zrf/zrf_language.h"

#include <QApplication>
#include <QScrollBar>

namespace karakuri::zrf {

struct LiveDiagram::Sheet {
    std::vector<std::pair<QImage, Message>> figures;
    Message remark;
};

namespace {

constexpr int liveDiagramSide = 204;
constexpr std::int64_t statementsForLiveDiagram = 5'000'000;

/// The piece in whose clause the caret stands or, where a macro makes it, on whose line.
TypeId pieceAtCaret(const Compilation &compilation, const Rules &rules, Offset caret)
{
    const SourceFile &source = compilation.sources.front();
    for (const TypeId type : rules.typeIds()) {
        const SourceRange name = rules.pieces[type].range;
        if (name.file != 0)
            continue;
        const auto symbol = std::ranges::find(compilation.symbols, name, &Symbol::nameRange);
        if (symbol != compilation.symbols.end()
                ? symbol->extent.begin <= caret && caret <= symbol->extent.end
                : source.lineAt(name.begin) == source.lineAt(caret))
            return type;
    }
    return noType;
}

} // namespace

LiveDiagram::LiveDiagram(Document &document, const QWidget &table)
    : m_document(document), m_table(table)
{
    setObjectName("liveDiagram");
    setAccessibleName(tr("How the piece under the text cursor moves"));
    setOpenLinks(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QTextBrowser::document()->setDocumentMargin(2);
    connect(&document, &Document::caretMoved, this, &LiveDiagram::follow);
    connect(&document, &Document::compiled, this, &LiveDiagram::follow);
    // Later, since the focus also changes while the window is being taken apart.
    connect(qApp, &QApplication::focusChanged, this, &LiveDiagram::follow, Qt::QueuedConnection);
    whenLanguageChanges(this, [this] { display(); });
}

LiveDiagram::Sheet LiveDiagram::draw(const std::shared_ptr<const Rules> &rules, TypeId type,
                                     const QString &path, qreal ratio,
                                     const BackgroundJob::Flag &cancelled)
{
    const Art art(rules, [&](const QString &name) { return findAsset(path, name); });
    const Stage stage(*rules, art.visibles());
    const PieceStudy study = studyPiece(stage, type, {statementsForLiveDiagram, &cancelled});
    Sheet sheet{.remark = remarksOn(study)};
    for (const Exhibit &exhibit : study.exhibits) {
        sheet.figures.emplace_back(diagramFigure(art, exhibit.diagram, liveDiagramSide, ratio),
                                   captionOf(stage, exhibit));
    }
    if (study.exhibits.empty() && sheet.remark.isEmpty())
        sheet.remark = Message::tr("It has no moves of its own.");
    return sheet;
}

void LiveDiagram::follow()
{
    const QWidget *focused = window()->focusWidget();
    if (!m_document.editor().isVisible() || (focused != this && m_table.isAncestorOf(focused)))
        return emit wanted(false);
    // While the text is being typed, or has errors, the last diagram stays.
    const std::shared_ptr<const Compilation> &compilation = m_document.compilation();
    const std::shared_ptr<const Rules> rules =
        m_document.isCompiled() ? rulesOf(*compilation) : nullptr;
    if (!rules)
        return;
    const TypeId type = pieceAtCaret(*compilation, *rules, m_document.caret());
    emit wanted(type != noType);
    if (type == noType || (rules == m_rules && type == m_type))
        return;
    m_rules = rules;
    m_type = type;
    if (std::exchange(m_name, rules->pieces[type].name) != rules->pieces[type].name) {
        m_sheet = std::make_shared<Sheet>();
        display();
    }
    m_drawing.start(
        [rules, type, path = m_document.path(),
         ratio = devicePixelRatioF()](const BackgroundJob::Flag &cancelled) {
            return draw(rules, type, path, ratio, cancelled);
        },
        [this](const Sheet &sheet) {
            m_sheet = std::make_shared<Sheet>(sheet);
            display();
        });
}

void LiveDiagram::display()
{
    if (!m_sheet)
        return;
    const Sheet &sheet = *m_sheet;
    const int scrolled = verticalScrollBar()->value();
    document()->clear();
    QString html = "<b>" + Narration::paragraph(Narration::shown(*m_rules, m_name)) + "</b>";
    for (std::size_t index = 0; index < sheet.figures.size(); ++index) {
        const auto &[figure, caption] = sheet.figures[index];
        const QString address = QStringLiteral("figure:%1").arg(index);
        document()->addResource(QTextDocument::ImageResource, address, figure);
        html += QStringLiteral("<div><img src='%1' width='%2'></div><p><small>%3</small></p>")
                    .arg(address, QString::number(figure.deviceIndependentSize().width()),
                         toQString(caption).toHtmlEscaped());
    }
    setHtml(html + "<p>" + toQString(sheet.remark).toHtmlEscaped() + "</p>");
    verticalScrollBar()->setValue(scrolled);
}

} // namespace karakuri::zrf
