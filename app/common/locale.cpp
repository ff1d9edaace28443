#include "app/common/locale.h"

#include "app/common/stored_values.h"
#include "app/common/wording.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <list>
#include <memory>

namespace karakuri {
namespace {

constexpr auto catalogueFolder = ":/translations";
constexpr auto english = "en";
constexpr auto shownLanguage = "interfaceLanguage";

QString systemLanguage()
{
    const QStringList known = interfaceLanguages();
    // On Windows, Qt does not look at the variable.
    const QStringList wanted =
        qEnvironmentVariable("LANGUAGE").split(':') + QLocale::system().uiLanguages();
    for (QString tag : wanted) {
        if (QString code = tag.replace('_', '-').section('-', 0, 0); known.contains(code))
            return code;
    }
    return english;
}

/// All the catalogues of one language. It answers for English too, so that each text has an origin.
class Catalogues : public QTranslator {
public:
    explicit Catalogues(const QString &language) : QTranslator(qApp)
    {
        if (language == english)
            return;
        for (const QString &file : QDir(catalogueFolder).entryList({"*_" + language + ".qm"}))
            add(file, catalogueFolder);
        add("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }

    bool isEmpty() const override { return false; }

    QString translate(const char *context, const char *source, const char *comment,
                      int count) const override
    {
        QString text;
        for (auto part = m_parts.begin(); text.isNull() && part != m_parts.end(); ++part)
            text = part->translate(context, source, comment, count);
        return remembered(text.isNull() ? QString::fromUtf8(source) : std::move(text),
                          [context = QByteArray(context), source = QByteArray(source),
                           comment = QByteArray(comment), count] {
                              return QCoreApplication::translate(context.constData(),
                                                                 source.constData(),
                                                                 comment.constData(), count);
                          });
    }

private:
    void add(const QString &file, const QString &folder)
    {
        if (!m_parts.emplace_back().load(file, folder))
            m_parts.pop_back();
    }

    std::list<QTranslator> m_parts;
};

} // namespace

QStringList interfaceLanguages()
{
    QStringList codes{english};
    for (const QFileInfo &catalogue : QDir(catalogueFolder).entryInfoList())
        codes << catalogue.baseName().section('_', -1);
    codes.removeDuplicates();
    return codes;
}

QString chosenInterfaceLanguage()
{
    const QString code = stored::interfaceLanguage.read();
    return interfaceLanguages().contains(code) ? code : QString();
}

void chooseInterfaceLanguage(const QString &code)
{
    stored::interfaceLanguage.write(code);
}

void installTranslators(const QString &code)
{
    const QString language = interfaceLanguages().contains(code) ? code : systemLanguage();
    const std::unique_ptr<QTranslator> old(
        qApp->findChild<QTranslator *>({}, Qt::FindDirectChildrenOnly));
    qApp->setProperty(shownLanguage, language);
    QCoreApplication::installTranslator(new Catalogues(language));
    // This waits for any other thread that is reading it.
    QCoreApplication::removeTranslator(old.get());
    emit LanguageAnnouncer::instance().changed();
}

QString shownInterfaceLanguage()
{
    const QVariant code = qApp->property(shownLanguage);
    return code.isValid() ? code.toString() : QString(english);
}

} // namespace karakuri
