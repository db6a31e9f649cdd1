#include "core/session/CapturedPlayer.h"

#include "core/net/messages/Player.h"
#include "core/session/CaptureSource.h"
#include "core/session/Session.h"

#include <algorithm>

namespace ps::session {

std::optional<CapturedPlayer> capturedPlayer(std::shared_ptr<const world::Assets> assets, net::Capture capture,
                                             std::optional<std::uint32_t> frame) {
    std::vector<net::Capture> clients = clientsOf(std::move(capture));
    if (clients.empty()) {
        return std::nullopt;
    }
    net::Capture& followed = clients.front();
    if (clients.size() > 1) {
        followed.warnings.emplace_back("It holds several clients at once. This is the player of the busiest.");
    }
    std::vector<net::CapturedMessage>& messages = followed.messages;
    std::erase_if(messages, [frame](const net::CapturedMessage& each) { return frame && each.frame > *frame; });
    const auto login = std::find_if(messages.rbegin(), messages.rend(), [](const net::CapturedMessage& each) {
        return each.decode().is<net::PlayerDescription>();
    });
    if (login == messages.rend()) {
        return std::nullopt;
    }
    const auto leaves = [frame, played = login->session](const net::CapturedMessage& each) {
        const net::Message message = each.decode();
        return each.session != played || message.is<net::LogOffDone>() || message.is<net::CharacterList>() ||
               (!frame && message.is<net::LogOffRequest>());
    };
    messages.erase(std::find_if(login.base(), messages.end(), leaves), messages.end());
    followed.sessions[messages.back().session].lastTime = messages.back().time;
    followed.sessions[messages.back().session].closed = false;
    const std::uint32_t last = std::ranges::max_element(messages, {}, &net::CapturedMessage::frame)->frame;

    Session session(std::move(assets), captureSource({}, std::move(followed)),
                    {.viewDistance = {1, 1}, .historyLimit = 0});
    session.pause(); // only the reading ahead is wanted
    session.runUntil([&] { return session.fullyRead(); }, std::chrono::years(100));
    return CapturedPlayer{session.present(), last, session.source().warnings()};
}

} // namespace ps::session
