#include "views/shell/LeaveDialog.h"

#include "core/base/QtText.h"
#include "core/session/Session.h"

#include <QMessageBox>
#include <QPushButton>

namespace ps::shell {

bool askToLeaveServer(QWidget& parent, const session::Session& session, const QString& cause) {
    const bool inWorld = session.present().login.phase == client::Login::Phase::InWorld;
    QMessageBox box(QMessageBox::NoIcon, "Leave the Server", qformat("Disconnect from {}?", session.source().name()),
                    QMessageBox::NoButton, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(qformat("{} ends the connection{}. The history of this visit goes with it, unless you "
                                   "first save a recording.",
                                   cause, inWorld ? ", and your character leaves the world" : ""));
    const QPushButton* const leave = box.addButton("Disconnect", QMessageBox::AcceptRole);
    box.setDefaultButton(box.addButton("Stay Connected", QMessageBox::RejectRole));
    box.exec();
    return box.clickedButton() == leave;
}

} // namespace ps::shell
