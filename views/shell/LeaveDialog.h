#pragma once

#include <QString>

class QWidget;

namespace ps::session {
class Session;
}

namespace ps::shell {

/// Asks whether to disconnect from the session's server. `cause` begins a sentence: "Opening stuck.pcap".
bool askToLeaveServer(QWidget& parent, const session::Session& session, const QString& cause);

} // namespace ps::shell
