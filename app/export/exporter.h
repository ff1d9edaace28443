#pragma once

#include "app/export/pages.h"
#include "app/export/publication.h"

namespace karakuri {

/// What a publication can be set as.
enum class Medium { Text, Html, Pdf, Markdown };

struct ExportOptions {
    ListingOptions listing;
    QPageSize paper = usualPaper();
};

/// The listings that every language has, and then the language's own formats.
std::vector<ExportFormat> exportFormats(const Language &language);

bool isListingFormat(std::string_view format);

/// A listing's format names its medium. For any other the ending does or, failing that, the usual
/// one.
Medium mediumFor(const ExportFormat &format, std::string_view ending = {});

std::string endingFor(Medium medium);

/// An export that has not been given its medium: either a conversion's bytes or a publication.
using Draft = std::variant<QByteArray, Publication>;

/// A conversion of a program with errors fails with the first of them.
Result<Draft, Diagnostic> draftExport(const Language &language, const Compilation &compilation,
                                      const Settings &settings, std::string_view format,
                                      const ListingOptions &options = {});

/// PDF needs a QGuiApplication.
QByteArray finishExport(const Draft &draft, Medium medium, const QPageSize &paper);

/// Both steps at once.
Result<QByteArray, Diagnostic> exportAs(const Language &language, const Compilation &compilation,
                                        const Settings &settings, std::string_view format,
                                        std::string_view ending = {},
                                        const ExportOptions &options = {});

} // namespace karakuri
