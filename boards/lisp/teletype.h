#pragma once

#include "boards/common/board.h"
#include "runtimes/core/language/message.h"

class QLabel;

namespace karakuri::lisp {

class InputLine;
class TranscriptView;

/// What a LISP program prints on and reads from. While nothing reads, it is a listener.
class Teletype : public Board {
    Q_OBJECT

public:
    using Translator = std::function<QString(const Message &)>;

    Teletype(const QFont &typeface, Translator translate, QWidget *parent = nullptr);

    void present(const Scene &scene) override;
    /// Says where the listener evaluates: the title of a frame, or nothing for the top level.
    void setFrameTitle(const QString &title);
    /// Shows why a line was turned down, until the next scene.
    void showError(const QString &text);

    QSize sizeHint() const override { return {500, 400}; }

signals:
    /// Comes just before commandGiven().
    void aboutToGiveCommand();

protected:
    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    enum class Mode { Listening, Reading, Busy };

    void applyAppearance();
    void showPrompt();
    void submit();
    void showContextMenu(const QPoint &point);

    Translator m_translate;
    TranscriptView *m_view;
    QLabel *m_error;
    QLabel *m_prompt;
    InputLine *m_input;
    Mode m_mode = Mode::Listening;
    QString m_frameTitle;
};

} // namespace karakuri::lisp
