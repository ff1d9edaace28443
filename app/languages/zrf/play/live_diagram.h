#pragma once

#include "app/common/background_job.h"
#include "runtimes/zrf/model/rules.h"

#include <QTextBrowser>

namespace karakuri {
class Document;
}

namespace karakuri::zrf {

/// The rulebook's diagrams for the piece that the caret is in, under the rules as they are typed.
class LiveDiagram : public QTextBrowser {
    Q_OBJECT

public:
    /// It steps aside while something else in `table` has the keyboard.
    LiveDiagram(Document &document, const QWidget &table);

signals:
    void wanted(bool isWanted);

private:
    struct Sheet;

    static Sheet draw(const std::shared_ptr<const Rules> &rules, TypeId type, const QString &path,
                      qreal ratio, const BackgroundJob::Flag &cancelled);
    void follow();
    void display();

    Document &m_document;
    const QWidget &m_table;
    std::shared_ptr<const Rules> m_rules;
    TypeId m_type = noType;
    std::string m_name;
    std::shared_ptr<const Sheet> m_sheet;
    BackgroundJob m_drawing;
};

} // namespace karakuri::zrf
