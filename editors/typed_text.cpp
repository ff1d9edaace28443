#include "editors/typed_text.h"

#include <QKeyEvent>

namespace karakuri {

QString typedText(const QKeyEvent &event)
{
    const Qt::KeyboardModifiers held =
        event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    // AltGr comes as none of these, or as Ctrl+Alt. It is never the way to a plain letter or digit.
    const QChar first = event.text().isEmpty() ? QChar() : event.text().at(0);
    const bool isPlain = first.unicode() < 0x80 && first.isLetterOrNumber();
    const bool isAltGr = held == (Qt::ControlModifier | Qt::AltModifier) && !isPlain;
    return held == Qt::NoModifier || isAltGr ? event.text() : QString();
}

} // namespace karakuri
