#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/dat/Overlay.h"
#include "core/net/Message.h"
#include "core/net/link/ServerList.h"
#include "core/net/messages/Patches.h"
#include "core/session/Patcher.h"
#include "tests/fuzz/Target.h"

#include <QDir>

namespace ps::fuzz {
namespace {

std::vector<Bytes> serverListSeeds() {
    const std::string_view xml =
        "<?xml version='1.0' encoding='utf-8'?><ArrayOfServerItem><ServerItem><name>One &amp; Two</name>"
        "<description><![CDATA[<b>Hi</b>]]></description><emu>ACE</emu><server_host>one.example</server_host>"
        "<server_port>9000</server_port></ServerItem><ServerItem><emu>GDL</emu><server_host>two.example</server_host>"
        "</ServerItem></ArrayOfServerItem>";
    return {Bytes(xml.begin(), xml.end())};
}

bool runServerList(ByteView input) {
    try {
        for (const net::ListedServer& server : net::parseServerList(input).servers) {
            require(!server.name.empty() && server.name.find('\n') == std::string::npos, "a name is one line");
            require(server.address.port != 0, "a server has a port");
        }
    } catch (const Error&) {
        return false;
    }
    return true;
}

constexpr dat::DataIdentity patchedBase{{{{1024, 1, 1}, {}, {1024, 1, 2}, {}}}};

QString emptyPatchFolder() {
    QDir(scratchPath("patches")).removeRecursively();
    return scratchPath("patches");
}

void readWholeOverlay(const QString& path) {
    const dat::Overlay overlay(path);
    for (const dat::FileKind file : dat::allFileKinds) {
        for (const auto& [id, entry] : overlay.changes(file, {})) {
            require(!entry || overlay.read(file, id).size() == entry->size, "a record has the size that is listed");
        }
    }
}

/// Tag 0 is followed by a server's messages, and any other by an overlay's file.
std::vector<Bytes> patchSeeds() {
    const DataId model(0x01000001);
    const DataId room(0x01020100);
    const auto bytesOf = [](const auto& body) {
        const net::Message message = net::Message::from(body);
        return Bytes(message.bytes().begin(), message.bytes().end());
    };
    const Bytes packed{1, 0, 0, 0, 0x78, 0x9C, 0x4B, 0x04, 0x00, 0x00, 0x62, 0x00, 0x62};
    const std::array messages{
        bytesOf(net::DatPatchOffer{13, {{net::portalDat, 2, {model}, {}}, {net::cellDat, 2, {}, {room}}}}),
        bytesOf(net::PatchRecord{.dat = net::portalDat, .id = model, .compressed = true, .data = packed}),
        bytesOf(net::PatchRecord{.dat = net::cellDat, .id = room, .data = {1, 2, 3}})};
    dat::Overlay overlay(emptyPatchFolder(), "seed", patchedBase);
    overlay.store(dat::FileKind::Portal, model, 2, packed);
    overlay.commit({dat::FileKind::Portal, 2, {model}, {room}});
    return {tagged(0, joinPieces(messages)), tagged(1, readFile(overlay.path()))};
}

bool runPatch(ByteView input) {
    if (input.empty()) {
        return false;
    }
    try {
        if (input.front() != 0) {
            readWholeOverlay(scratchFile("overlay", input.subspan(1)));
            return true;
        }
        session::Patcher patcher(emptyPatchFolder(), "fuzz", patchedBase);
        for (const ByteView piece : splitPieces(input.subspan(1))) {
            patcher.take(net::Message::decode(net::Direction::ToClient, Bytes(piece.begin(), piece.end())));
        }
        if (const auto overlay = patcher.overlay()) {
            readWholeOverlay(overlay->path());
        }
    } catch (const Error&) {
        return false;
    }
    return true;
}

} // namespace

Target serverListTarget() {
    return {"servers", serverListSeeds, runServerList};
}

Target patchTarget() {
    return {"patch", patchSeeds, runPatch};
}

} // namespace ps::fuzz
