#pragma once

#include "views/workbench/widgets/Item.h"

namespace ps::net {
struct CarriedPiece;
struct LoggedPacket;
class PacketLog;
} // namespace ps::net

namespace ps::panels {

/// What is amiss with a packet, in the tone of the worst of it; no text if nothing is.
workbench::Item troubleOf(const net::PacketLog& log, const net::LoggedPacket& packet);

/// "UpdatePosition", or "CreateObject 2/3".
QString pieceText(const net::CarriedPiece& piece);

/// Its messages, then what its other headers say.
QString contentsOf(const net::LoggedPacket& packet);

/// The counts of all that is amiss, and what could not be judged.
QString totalsText(const net::PacketLog& log);

} // namespace ps::panels
