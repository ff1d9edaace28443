#include "app/common/messages.h"

#include <QCoreApplication>

namespace karakuri {

QString toQString(const Message &message)
{
    return QString::fromStdString(message.translated([](const std::string &pattern) {
        return QCoreApplication::translate("karakuri::Message", pattern.c_str()).toStdString();
    }));
}

} // namespace karakuri
