#include "app/widgets/plain_text.h"

#include "app/common/wording.h"

#include <QTextDocument>

namespace karakuri {

QString plainToolTip(const QString &text, Qt::WhiteSpaceMode spaces)
{
    return converted(
        text, [spaces](const QString &plain) { return Qt::convertFromPlainText(plain, spaces); });
}

QString withoutAccessKey(const QString &text)
{
    return converted(text, [](QString plain) { return plain.replace('&', "&&"); });
}

} // namespace karakuri
