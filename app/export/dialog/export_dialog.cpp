#include "app/export/dialog/export_dialog.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/documents/save_dialog.h"
#include "app/export/dialog/excerpts.h"
#include "app/export/dialog/page_preview.h"
#include "app/export/dialog/printing.h"
#include "app/export/dialog/sound_preview.h"
#include "app/export/figures.h"
#include "app/export/pictures/strip.h"
#include "app/export/typesetter.h"
#include "app/export/writers.h"
#include "app/export/zip_writer.h"
#include "app/files/disk.h"
#include "app/widgets/dialogs.h"
#include "runtimes/core/language/zippable.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFontDatabase>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>
#include <QTextBrowser>

namespace karakuri {
namespace {

/// Quotes the line, since the dialog covers the editor.
QString describeObstacle(const Diagnostic &obstacle, const Sources &sources)
{
    QString message = toQString(obstacle.message);
    if (obstacle.range.isEmpty())
        return message;
    const SourceFile &file = sources[obstacle.range.file];
    const int line = file.lineAt(obstacle.range.begin);
    return message + "\n\n" +
           filled(ExportDialog::tr("Line %1: %2"), line,
                  toQString(file.text(file.rangeOfLine(line))).trimmed());
}

/// A box that remembers how it was left.
QCheckBox *createOption(const QString &label, const StoredValue<bool> &value,
                        bool isOnAtFirst = true)
{
    auto *box = new QCheckBox(label);
    box->setChecked(value.read(isOnAtFirst));
    QObject::connect(box, &QCheckBox::toggled, box, [value](bool isOn) { value.write(isOn); });
    return box;
}

} // namespace

void ExportDialog::openFor(Document &document, QWidget *parent, const std::string &formatId,
                           std::optional<Footage> sampleRun)
{
    const auto run = sampleRun ? std::make_shared<const Footage>(std::move(*sampleRun)) : nullptr;
    document.whenCompiled(parent, [&document, parent, formatId, run] {
        openAndDelete(new ExportDialog(document, parent, formatId, run));
    });
}

ExportDialog::ExportDialog(const Document &document, QWidget *parent, std::string_view formatId,
                           std::shared_ptr<const Footage> sampleRun)
    : QDialog(parent), m_document(document), m_compilation(document.compilation()),
      m_run(std::move(sampleRun)), m_formats(exportFormats(document.language()))
{
    setWindowTitle(filled(tr("Export %1"), document.title()));
    resize(QSize(1040, 700).boundedTo(screen()->availableSize()));
    auto *top = new QHBoxLayout;
    top->setSpacing(12);
    top->addLayout(createChoices());
    top->addLayout(createPreview(), 1);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(top, 1);
    layout->addLayout(createButtons());

    connect(m_formatList, &QListWidget::currentRowChanged, this, [this] {
        const QSignalBlocker blocker(m_fileType);
        m_fileType->setCurrentIndex(m_fileType->findData(int(fileTypeFor(format()))));
        showMessage(tr("Preparing…"));
        startDraft();
    });
    connect(m_title, &QLineEdit::textChanged, this, &ExportDialog::startDraft);
    for (QCheckBox *box : findChildren<QCheckBox *>())
        connect(box, &QCheckBox::toggled, this, &ExportDialog::startDraft);
    for (QComboBox *box : {m_fileType, m_paper})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::startDraft);

    const QString wanted = formatId.empty() ? lastFormat().read("pdf") : toQString(formatId);
    const auto found = std::find_if(m_formats.begin(), m_formats.end(),
                                    [&](const auto &each) { return toQString(each.id) == wanted; });
    m_formatList->setCurrentRow(found == m_formats.end() ? 0 : int(found - m_formats.begin()));
}

void ExportDialog::done(int result)
{
    lastFormat().write(toQString(format().id));
    QDialog::done(result);
}

QLayout *ExportDialog::createChoices()
{
    m_formatList = new QListWidget;
    m_formatList->setAccessibleName(tr("Format"));
    m_formatList->setSpacing(2);
    m_formatList->setWordWrap(true);
    m_formatList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const ExportFormat &each : m_formats)
        m_formatList->addItem(toQString(each.title));

    m_fileType = new QComboBox;
    m_fileType->addItem(tr("Web page"), int(FileType::Html));
    m_fileType->addItem("PDF", int(FileType::Pdf));
    m_fileType->addItem(tr("Plain text"), int(FileType::Text));
    m_fileType->addItem("Markdown", int(FileType::Markdown));
    m_title = new QLineEdit;
    m_paper = new QComboBox;
    for (const QPageSize &size : offeredPapers())
        m_paper->addItem(size.name(), int(size.id()));
    m_paper->setCurrentIndex(m_paper->findData(int(usualPaper().id())));
    m_lineNumbers = createOption(tr("Line &numbers"), stored::exportLineNumbers);
    m_marginNotes =
        createOption(tr("Addresses or steps in the &margin"), stored::exportMarginNotes);
    m_appendices = createOption(tr("&Appendices"), stored::exportAppendices);
    m_colour = createOption(tr("Co&lour"), stored::exportColour);
    m_glyphs = createOption(tr("The display's own &glyphs"), stored::exportGlyphs);
    m_twoColumns = createOption(tr("T&wo columns"), stored::exportTwoColumns, false);
    m_twoColumns->setObjectName("twoColumns");
    m_sampleRun = new QCheckBox(tr("Sample &run"));
    m_sampleRun->setObjectName("sampleRun");
    m_sampleRun->setToolTip(m_run ? tr("Shows the present run after the code.")
                                  : tr("Run the program first, as it now stands."));
    // Never remembered, since the next rules may come from someone else.
    m_outsideIncludes = new QCheckBox(tr("&Includes from other folders"));
    m_outsideIncludes->setObjectName("outsideIncludes");
    m_outsideIncludes->setToolTip(
        tr("Also lists included files that lie outside this file's folder. They may be private."));

    m_options = new QFormLayout;
    m_options->addRow(tr("&Form:"), m_fileType);
    m_options->addRow(tr("&Title:"), m_title);
    m_options->addRow(tr("Pap&er:"), m_paper);
    for (QCheckBox *box : {m_lineNumbers, m_marginNotes, m_appendices, m_colour, m_glyphs,
                           m_twoColumns, m_sampleRun, m_outsideIncludes})
        m_options->addRow(box);

    auto *column = new QVBoxLayout;
    column->addStrut(290);
    column->addWidget(m_formatList, 1);
    column->addLayout(m_options);
    return column;
}

QLayout *ExportDialog::createPreview()
{
    m_message = createPlainLabel();
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setFrameShape(QFrame::StyledPanel);
    m_text = new QPlainTextEdit;
    m_text->setReadOnly(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setFamilies({"Noto Sans Mono CJK JP", fixed.family()});
    m_text->setFont(fixed);
    m_webPage = new QTextBrowser;
    m_webPage->setStyleSheet("QTextBrowser { background: white; color: black; }");
    m_webPage->document()->setDocumentMargin(20);
    m_pages = new PagePreview;
    m_sound = new SoundPreview;
    m_caveats = createPlainLabel();
    m_caveats->setObjectName("caveats");
    m_caveats->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_caveats->setStyleSheet("background: #fff3cd; color: #4d3b00; padding: 8px");
    m_caveats->hide();

    m_preview = new QStackedWidget;
    for (QWidget *view : QWidgetList{m_message, m_text, m_webPage, m_pages, m_sound})
        m_preview->addWidget(view);
    auto *column = new QVBoxLayout;
    column->addWidget(m_caveats);
    column->addWidget(m_preview, 1);
    return column;
}

QLayout *ExportDialog::createButtons()
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_copy = buttons->addButton(tr("C&opy"), QDialogButtonBox::ActionRole);
    m_print = buttons->addButton(tr("&Print…"), QDialogButtonBox::ActionRole);
    m_save = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    m_save->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::save);
    connect(m_copy, &QPushButton::clicked, this, &ExportDialog::copy);
    connect(m_print, &QPushButton::clicked, this,
            [this] { printDocument(ExportDocument(std::get<ExportDocument>(*m_draft)), this); });

    m_summary = createPlainLabel();
    auto *row = new QHBoxLayout;
    row->addWidget(m_summary, 1);
    row->addWidget(buttons);
    return row;
}

StoredValue<QString> ExportDialog::lastFormat() const
{
    return stored::exportFormat(toQString(m_document.language().info().id));
}

const ExportFormat &ExportDialog::format() const
{
    return m_formats[m_formatList->currentRow()];
}

FileType ExportDialog::fileType() const
{
    return FileType(m_fileType->currentData().toInt());
}

QPageSize ExportDialog::paper() const
{
    return QPageSize(QPageSize::PageSizeId(m_paper->currentData().toInt()));
}

ListingOptions ExportDialog::listingOptions() const
{
    return {.title = m_title->text(),
            .hasLineNumbers = m_lineNumbers->isChecked(),
            .hasMarginNotes = m_marginNotes->isChecked(),
            .hasAppendices = m_appendices->isChecked(),
            .hasColour = m_colour->isChecked(),
            .hasOutsideIncludes = m_outsideIncludes->isChecked(),
            .hasGlyphs = m_glyphs->isChecked(),
            .hasTwoColumns = m_twoColumns->isChecked(),
            .nameIfUnsaved = m_document.title()};
}

void ExportDialog::startDraft()
{
    m_draft.reset();
    for (QPushButton *button : {m_copy, m_print, m_save})
        button->setEnabled(false);
    const bool showsRun = m_sampleRun->isChecked() && isListingFormat(format().id);
    m_drafting.start(
        [&language = m_document.language(), compilation = m_compilation,
         settings = m_document.settings(), id = format().id, options = listingOptions(),
         run = showsRun ? m_run : nullptr](const BackgroundJob::Flag &cancelled) mutable {
            if (run)
                options.sampleRun = sampleRunOf(run->shoot({}, cancelled));
            return draftExport(language, *compilation, settings, id, options);
        },
        [this](Result<ExportDraft, Diagnostic> draft) {
            if (draft)
                m_draft = std::move(*draft);
            else
                showMessage(filled(tr("This format cannot be written.\n\n%1"),
                                   describeObstacle(draft.error(), m_compilation->sources)));
            showDraft();
        });
}

void ExportDialog::showDraft()
{
    offerOptions();
    const auto *exported = m_draft ? std::get_if<ExportDocument>(&*m_draft) : nullptr;
    m_print->setEnabled(exported);
    m_save->setEnabled(m_draft.has_value());
    m_summary->setText(isListingFormat(format().id) && !m_compilation->program
                           ? tr("The program has errors, so the listing has no appendices.")
                           : QString());
    QStringList caveats = caveatsOf(m_document.language(), *m_compilation, format().id);
    // A BASIC program runs as far as its faulty line, so it can be made into a page.
    const auto &diagnostics = m_compilation->diagnostics;
    const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    if (m_draft && format().id == playFormat && error != diagnostics.end()) {
        caveats << filled(tr("The program has an error, which your readers may meet too: %1"),
                          describeObstacle(*error, m_compilation->sources));
    }
    m_caveats->setText(caveats.join('\n'));
    m_caveats->setVisible(!m_caveats->text().isEmpty());
    if (exported)
        showDocument(*exported);
    else if (m_draft)
        showConversion(std::get<QByteArray>(*m_draft));
}

void ExportDialog::offerOptions()
{
    const bool isDocument = m_draft && std::holds_alternative<ExportDocument>(*m_draft);
    const bool isListing = isListingFormat(format().id);
    const bool isPage = format().id == playFormat;
    const bool packsFiles = isPage || format().id == zipFormat;
    const bool canHaveColour =
        isDocument && (fileType() == FileType::Pdf || fileType() == FileType::Html);
    m_options->setRowVisible(m_fileType, isDocument && !isListing);
    m_title->setEnabled(isDocument || isPage);
    m_paper->setEnabled(isDocument && fileType() == FileType::Pdf);
    m_lineNumbers->setEnabled(isListing && fileType() != FileType::Markdown);
    m_marginNotes->setEnabled(m_lineNumbers->isEnabled() && !m_compilation->margin.empty());
    m_appendices->setEnabled(isListing);
    m_options->setRowVisible(
        m_outsideIncludes, (packsFiles && dynamic_cast<const Zippable *>(&m_document.language())) ||
                               includesOutsideFiles(m_compilation->sources));
    m_outsideIncludes->setEnabled(isListing || packsFiles);
    m_colour->setEnabled(canHaveColour);
    m_options->setRowVisible(m_glyphs, dynamic_cast<const DotMatrix *>(&m_document.language()));
    m_glyphs->setEnabled(isListing && canHaveColour);
    m_twoColumns->setEnabled(m_lineNumbers->isEnabled());
    m_sampleRun->setEnabled(isListing && m_run);
}

void ExportDialog::showConversion(const QByteArray &bytes)
{
    if (format().ending == "wav") {
        m_sound->setWave(bytes);
        return m_preview->setCurrentWidget(m_sound);
    }
    if (format().id == playFormat) {
        return showMessage(
            filled(tr("One file of %1, which any browser plays from a disk or in a blog. It "
                      "holds the game, its instructions and its listing, and Karakuri can "
                      "open it again."),
                   locale().formattedDataSize(bytes.size())));
    }
    if (format().id == zipFormat) {
        const ZipContents zip =
            gatherZip(m_document.language(), *m_compilation, m_outsideIncludes->isChecked());
        m_text->setPlainText(
            (zip.leftOut + QStringList{""} + zip.files.keys()).join('\n').trimmed());
        return m_preview->setCurrentWidget(m_text);
    }

    const auto decoded = decodeText(bytes);
    if (!decoded) {
        return showMessage(filled(tr("%1 of binary data, ready to be saved."),
                                  locale().formattedDataSize(bytes.size())));
    }
    m_text->setPlainText(toQString(decoded->text));
    m_preview->setCurrentWidget(m_text);
    m_copy->setEnabled(true);
}

void ExportDialog::showDocument(const ExportDocument &exported)
{
    if (m_title->text().isEmpty())
        m_title->setPlaceholderText(exported.title);
    m_copy->setEnabled(fileType() != FileType::Pdf);
    if (fileType() == FileType::Pdf) {
        m_pages->setPages(typeset(exported, paper()));
        m_preview->setCurrentWidget(m_pages);
    } else if (fileType() == FileType::Html) {
        m_webPage->setHtml(writeHtml(exported, Figures::AsImages));
        m_preview->setCurrentWidget(m_webPage);
    } else if (fileType() == FileType::Markdown && hasFigures(exported)) {
        const QString folder = figureFolderFor(exportPathOf(m_document, "md"));
        m_text->setPlainText(writeMarkdown(exported, folder));
        m_preview->setCurrentWidget(m_text);
        m_summary->setText(tr("The figures are saved in a folder beside it, and are not copied."));
    } else {
        m_text->setPlainText(finishExport(*m_draft, fileType(), paper()));
        m_preview->setCurrentWidget(m_text);
    }
}

void ExportDialog::showMessage(const QString &text)
{
    m_message->setText(text);
    m_preview->setCurrentWidget(m_message);
}

void ExportDialog::save()
{
    const bool isDocument = std::holds_alternative<ExportDocument>(*m_draft);
    const std::string ending = isDocument ? endingFor(fileType()) : format().ending;
    const QString filter = QString("%1 (*.%2)").arg(toQString(format().title), toQString(ending));
    (new SaveDialog(this, {}, {filter}, exportPathOf(m_document, toQString(ending))))
        ->ask([this](const QString &path) { return writeFiles(path); });
}

QString ExportDialog::writeFiles(const QString &path)
{
    for (const auto &[name, bytes] : finishFiles(*m_draft, fileType(), paper(), path)) {
        if (QString objection = SaveDialog::objectionTo(name, *this); !objection.isEmpty())
            return objection;
        if (name != path)
            QDir().mkdir(QFileInfo(name).path());
        if (const std::optional<Message> fault = writeFileAtomically(name, bytes))
            return describeFailedSave(name, *fault);
    }
    accept();
    return {};
}

void ExportDialog::copy()
{
    const QByteArray bytes = finishExport(*m_draft, fileType(), paper());
    const bool isDocument = std::holds_alternative<ExportDocument>(*m_draft);
    QGuiApplication::clipboard()->setText(isDocument ? QString(bytes)
                                                     : toQString(decodeText(bytes)->text));
    m_summary->setText(tr("Copied."));
}

} // namespace karakuri
