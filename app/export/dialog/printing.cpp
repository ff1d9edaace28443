#include "app/export/dialog/printing.h"

#include "app/common/wording.h"
#include "app/documents/save_dialog.h"
#include "app/export/dialog/export_dialog.h"
#include "app/export/typesetter.h"
#include "app/widgets/dialogs.h"

#include <QPageRanges>
#include <QPrintDialog>
#include <QPrinter>

namespace karakuri {
namespace {

/// Qt's dialog only notes the range, the order and, for some printers, the copies.
std::vector<int> pagesAskedOf(const QPrinter &printer, int pageCount)
{
    const QPageRanges ranges = printer.pageRanges();
    const int copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount();
    std::vector<int> pages;
    for (int copy = 0; copy < copies; ++copy) {
        for (int page = 0; page < pageCount; ++page) {
            if (ranges.isEmpty() || ranges.contains(page + 1))
                pages.push_back(page);
        }
    }
    if (!printer.collateCopies())
        std::ranges::sort(pages);
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(pages);
    return pages;
}

} // namespace

void printDocument(const ExportDocument &document, QWidget *parent)
{
    QPrinter printer(QPrinter::HighResolution);
    printer.setFullPage(true);
    if (QPrintDialog(&printer, parent).exec() != QDialog::Accepted)
        return;
    if (const QString path = printer.outputFileName(); !path.isEmpty()) {
        if (const QString objection = SaveDialog::objectionTo(path, *parent); !objection.isEmpty())
            return warn(parent, objection);
    }
    const QSizeF sheet = printer.pageLayout().fullRect(QPageLayout::Point).size();
    const Pages pages =
        typeset(document, QPageSize(sheet, QPageSize::Point, {}, QPageSize::ExactMatch));
    printer.setDocName(pages.title);
    const std::vector<int> order = pagesAskedOf(printer, pages.count());
    if (order.empty())
        warn(parent,
             filled(ExportDialog::tr("The last page is page %1, so none of those were printed."),
                    pages.count()));
    else if (!pages.print(printer, order))
        warn(parent, ExportDialog::tr("The printer did not take the pages."));
}

} // namespace karakuri
