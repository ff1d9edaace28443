#include "app/window/welcome_page.h"

#include "app/common/messages.h"
#include "app/languages/registry/modules.h"
#include "app/window/file_dialogs.h"
#include "app/window/page.h"
#include "app/window/saved_state.h"
#include "app/window/theme.h"
#include "app/window/workspace.h"
#include "runtimes/core/language/language.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QTextDocument>
#include <QToolButton>

namespace karakuri {

namespace {

constexpr qsizetype mostRecentShown = 6;

QLabel *quietLabel(const QString &text)
{
    auto *label = new QLabel(text);
    label->setObjectName("quiet");
    label->setWordWrap(true);
    return label;
}

QLabel *boldLabel(const QString &text, qreal scale)
{
    auto *label = new QLabel(text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

/// The pictures are kept at twice this size, for fine screens.
QLabel *pictureOf(const Example &example)
{
    constexpr QSize size(76, 50);
    QPixmap picture(":/pictures/" + QFileInfo(example.path).completeBaseName() + ".png");
    auto *label = new QLabel;
    label->setObjectName("picture");
    label->setFixedSize(size);
    label->setAlignment(Qt::AlignCenter);
    if (const qreal ratio = label->devicePixelRatioF(); !picture.isNull()) {
        picture = picture.scaled(size * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        picture.setDevicePixelRatio(ratio);
        label->setPixmap(picture);
    }
    return label;
}

/// A button whose size follows the wrapped text that is laid out in it.
class ExampleButton : public QPushButton {
public:
    explicit ExampleButton(const Example &example)
    {
        setObjectName("example");
        setAccessibleName(toQString(example.title));
        setAccessibleDescription(toQString(example.summary));
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        auto *words = new QVBoxLayout;
        words->setSpacing(0);
        words->addStretch();
        QLabel *title = boldLabel(toQString(example.title), 1);
        title->setWordWrap(true);
        words->addWidget(title);
        words->addWidget(quietLabel(toQString(example.summary)));
        words->addStretch();
        auto *layout = new QHBoxLayout(this);
        layout->setContentsMargins(8, 3, 4, 3);
        layout->setSpacing(10);
        layout->addWidget(pictureOf(example));
        layout->addLayout(words, 1);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

} // namespace

WelcomePage::WelcomePage(Workspace &workspace) : m_workspace(workspace)
{
    setFrameShape(NoFrame);
    setWidgetResizable(true);
}

// A start with files to open hides the page again before it is painted, and so never fills it.
void WelcomePage::showEvent(QShowEvent * /*event*/)
{
    QMetaObject::invokeMethod(this, &WelcomePage::fill, Qt::QueuedConnection);
}

void WelcomePage::fill()
{
    if (!isVisible())
        return;
    if (!widget())
        setWidget(createContent());
    listRecentFiles();
}

QWidget *WelcomePage::createContent()
{
    m_recent = new QHBoxLayout;
    auto *cards = new QHBoxLayout;
    cards->setSpacing(10);
    for (const LanguageModule *module : allModules())
        cards->addWidget(createCard(*module), 1);

    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(16, 12, 16, 12);
    layout->setSpacing(12);
    layout->addStretch(1);
    layout->addWidget(createHeading());
    layout->addLayout(m_recent);
    layout->addLayout(cards);
    layout->addStretch(2);
    return content;
}

void WelcomePage::listRecentFiles()
{
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)})
        delete item->widget();
    const QStringList paths = recentFiles().mid(0, mostRecentShown);
    if (!paths.isEmpty())
        m_recent->addWidget(quietLabel(tr("Recent:")));
    for (const QString &path : paths) {
        auto *button = new QToolButton;
        button->setText(QFileInfo(path).fileName().replace('&', "&&"));
        button->setToolTip(Qt::convertFromPlainText(path));
        connect(button, &QToolButton::clicked, this, [this, path] { m_workspace.open(path); });
        m_recent->addWidget(button);
    }
    m_recent->addStretch();
}

QWidget *WelcomePage::createHeading()
{
    auto *logo = new QLabel;
    logo->setPixmap(themedIcon("karakuri").pixmap(QSize(56, 56), devicePixelRatioF()));
    auto *words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(boldLabel("Karakuri", 2));
    words->addWidget(quietLabel(
        tr("Edit, run and debug games in four old languages. Click an example to play it.")));
    auto *open = new QPushButton(tr("Open a File…"));
    connect(open, &QPushButton::clicked, this, [this] { FileDialogs::open(m_workspace); });

    auto *heading = new QWidget;
    auto *layout = new QHBoxLayout(heading);
    layout->setContentsMargins({});
    layout->setSpacing(14);
    layout->addWidget(logo);
    layout->addLayout(words, 1);
    layout->addWidget(open);
    return heading;
}

QWidget *WelcomePage::createCard(const LanguageModule &module)
{
    auto *card = new QFrame;
    card->setObjectName("card");
    card->setMinimumWidth(220);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(8, 12, 8, 10);
    layout->setSpacing(0);
    for (QLabel *label : {boldLabel(toQString(module.language.info().title), 1.3),
                          quietLabel(toQString(module.summary))}) {
        label->setContentsMargins(8, 0, 8, 4);
        layout->addWidget(label);
    }
    // Above the examples, which may run off the page.
    layout->addLayout(createNewButtons(module));
    for (const Example &example : module.examples) {
        auto *button = new ExampleButton(example);
        connect(button, &QPushButton::clicked, this, [this, path = example.path] {
            if (Page *page = m_workspace.open(path))
                page->run();
        });
        layout->addWidget(button);
    }
    layout->addStretch(1);
    return card;
}

QBoxLayout *WelcomePage::createNewButtons(const LanguageModule &module)
{
    auto *row = new QHBoxLayout;
    row->setContentsMargins(4, 4, 4, 8);
    row->setSpacing(4);
    if (module.wizard) {
        auto *design = new QPushButton(toQString(module.wizard->title));
        design->setObjectName("wizard");
        connect(design, &QPushButton::clicked, this,
                [this, &module] { FileDialogs::createByWizard(m_workspace, module); });
        row->addWidget(design);
    }
    auto *create = new QPushButton(tr("New Program"));
    connect(create, &QPushButton::clicked, this,
            [this, &module] { m_workspace.addNew(module, true); });
    row->addWidget(create);
    return row;
}

} // namespace karakuri
