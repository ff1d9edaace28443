#include "app/languages/zrf/review/players_dialog.h"

#include "app/common/messages.h"
#include "app/languages/zrf/controller/game_controller.h"
#include "app/widgets/dialogs.h"

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>

namespace karakuri::zrf {

namespace {

class PlayersDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(karakuri::zrf::PlayersDialog)

public:
    PlayersDialog(const LineOfPlay &line, QWidget *parent)
        : QDialog(parent), m_notes(*line.notes), m_form(new QFormLayout(this))
    {
        setWindowTitle(tr("Players"));
        setMinimumWidth(340);
        const Rules &rules = line.game.rules();
        for (const Player player : contestantsOf(rules))
            addField(toQString(rules.shownPlayer(player)), m_notes.players,
                     rules.players[player].name);
        addField(tr("Event"), m_notes.tags, "Event");
        addField(tr("Venue"), m_notes.tags, "Site");
        addField(tr("Date"), m_notes.tags, "Date")->setPlaceholderText("2025.12.31");
        m_form->addRow(createButtonBox(this));
    }

    const GameNotes &notes() const { return m_notes; }

private:
    QLineEdit *addField(const QString &title, std::map<std::string, std::string> &values,
                        const std::string &key)
    {
        auto *field = new QLineEdit(values.contains(key) ? toQString(values[key]) : QString());
        field->setObjectName(toQString(key));
        field->setAccessibleName(title);
        connect(field, &QLineEdit::textChanged, this, [&values, key](const QString &text) {
            values[key] = text.simplified().toStdString();
            if (values[key].empty())
                values.erase(key);
        });
        QLabel *label = createPlainLabel(title);
        label->setWordWrap(false);
        m_form->addRow(label, field);
        return field;
    }

    GameNotes m_notes;
    QFormLayout *m_form;
};

} // namespace

void askForPlayers(GameController &controller, QWidget *parent)
{
    auto *dialog = new PlayersDialog(*controller.lines().current(), parent);
    QObject::connect(dialog, &QDialog::accepted, &controller, [dialog, &controller] {
        GameNotes notes = *controller.lines().current()->notes;
        notes.players = dialog->notes().players;
        notes.tags = dialog->notes().tags;
        controller.setNotes(std::move(notes));
    });
    openAndDelete(dialog);
}

} // namespace karakuri::zrf
