#pragma once

#include "app/documents/workbench.h"

#include <memory>

namespace karakuri {

class Document;
class Language;
class Session;

struct Example {
    QString path; ///< such as ":/examples/pb/dice.bas"
    QString title;
    QString summary; ///< one short sentence
};

/// A language as the window sees it.
class LanguageModule {
public:
    virtual ~LanguageModule() = default;

    virtual const Language &language() const = 0;
    /// The title of its menu, such as "&Game".
    virtual QString menuTitle() const = 0;
    /// One short sentence for the welcome page and the New dialog.
    virtual QString summary() const = 0;
    /// A resource that runs as it is, for new documents.
    virtual QString starterPath() const = 0;
    /// The best first.
    virtual QList<Example> examples() const = 0;

    /// The endings of its records: files such as saved games, which open in their program's tab.
    virtual QStringList recordEndings() const { return {}; }
    /// The file name of the program that a record says it belongs to, if it does.
    virtual QString programNamedIn(const QString & /*record*/) const { return {}; }

    virtual std::unique_ptr<Workbench> createWorkbench(Document &document,
                                                       Session &session) const = 0;
};

} // namespace karakuri
