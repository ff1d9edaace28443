#pragma once

#include "boards/lisp/transcript.h"

#include <QPlainTextEdit>

#include <optional>

namespace karakuri::lisp {

/// The colours of the teletype, light or dark.
struct Stationery {
    explicit Stationery(bool isDark);

    QColor ink(Passage::Ink kind) const;

    QColor paper;
    QColor perforation;
    QColor hole;
    QColor faint;
    QColor printed;
    QColor echoed;
    QColor error;
};

/// The roll that the teletype prints on. Its text can be selected, but not changed.
class Paper : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit Paper(QWidget *parent = nullptr);

    void setStationery(const Stationery &stationery);
    void setTranscript(Transcript transcript);
    /// The moment at which the text at a point of the viewport was written.
    std::optional<Step> stepAt(const QPoint &point) const;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void retype();
    void feedToEnd();

    Stationery m_stationery{false};
    Transcript m_transcript;
    std::map<int, Step> m_steps; ///< by the position at which each passage starts
};

} // namespace karakuri::lisp
