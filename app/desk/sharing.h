#pragma once

#include "app/export/pages.h"

#include <QCoreApplication>
#include <QImage>

class QWidget;

namespace karakuri {

class Document;
class Session;

/// The ways to get a piece of work out of the window and into an article.
class Sharing {
    Q_DECLARE_TR_FUNCTIONS(Sharing)

public:
    /// These two take the selected lines, or all of them.
    static void copyAsRichText(const Document &document);
    static void copyAsMarkdown(const Document &document);

    /// All that the program has printed, with the prompts and what was typed.
    static QString transcriptOf(const Session &session);

    /// At twice the screen's resolution, for print.
    static QImage pictureOf(QWidget &board);
    static QByteArray drawingOf(QWidget &board);
    /// Offers both, so that each program can paste the one that it prefers.
    static void copyPicture(QWidget &board);
    static void savePicture(QWidget &board, const Document &document);

    /// Asks for a printer, and sets the pages for its paper.
    static void print(QWidget *parent, const std::function<Pages(const QPageSize &)> &typeset);

    /// Asks where to save something made from the document, with a SaveDialog's filters.
    /// False if nothing was saved.
    static bool save(QWidget *parent, const Document &document, const QStringList &filters,
                     const std::function<QByteArray(const QString &ending)> &produce);
};

} // namespace karakuri
