#include "app/widgets/plain_text.h"

#include "app/common/wording.h"

#include <QAction>
#include <QRegularExpression>
#include <QTextDocument>
#include <QToolButton>

namespace karakuri {

QString plainToolTip(const QString &text, Qt::WhiteSpaceMode spaces)
{
    return converted(
        text, [spaces](const QString &plain) { return Qt::convertFromPlainText(plain, spaces); });
}

QString withAmpersandsShown(const QString &text)
{
    return converted(text, [](QString plain) { return plain.replace('&', "&&"); });
}

QString plainTitle(const QString &label)
{
    static const QRegularExpression marks(R"(\(&\w\)|…$|&(.))");
    return converted(label, [](QString text) { return text.replace(marks, "\\1"); });
}

QToolButton *createButtonFor(QAction *action)
{
    auto *button = new QToolButton;
    const auto name = [action] {
        const bool hasDots = action->text().endsWith(u'…');
        action->setIconText(plainTitle(action->text()) + (hasDots ? "…" : ""));
        action->setToolTip(action->iconText());
    };
    name();
    QObject::connect(action, &QAction::changed, button, name);
    button->setDefaultAction(action);
    return button;
}

} // namespace karakuri
