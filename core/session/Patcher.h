#pragma once

#include "core/client/Command.h"
#include "core/dat/Overlay.h"
#include "core/streaming/Job.h"

#include <deque>
#include <set>

namespace ps::net {
class Message;
struct DatPatchOffer;
struct PatchRecord;
} // namespace ps::net

namespace ps::session {

/// Keeps a server's patches in its overlay, and holds back the builds of landblocks whose records it has purged until
/// the new ones have come. For the GUI thread.
class Patcher {
public:
    static constexpr int ticksOfPatience = 30 * 30; ///< With no record that was asked for.

    /// What the session is to do, in this order.
    struct Orders {
        std::vector<client::Command> before;
        bool deliver = true; ///< The message.
        std::vector<client::Command> after;
        bool completed = false; ///< The data has changed.
        std::vector<streaming::Job> builds;
    };

    /// An overlay that cannot be opened matters only once the server offers a patch.
    Patcher(const QString& folder, const std::string& server, const dat::DataIdentity& base);

    /// Null while there is nothing in it.
    std::shared_ptr<const dat::Overlay> overlay() const;

    /// Throws an Error, in whole sentences, if a patch cannot be kept. It then keeps no more.
    Orders take(const net::Message& message);
    Orders request(const streaming::Job& job);
    void cancel(streaming::JobId job);
    Orders tick();

private:
    /// A revision that is offered, with the downloads that it still lacks.
    struct Offered {
        dat::Revision revision;
        std::set<DataId> lacking;
    };

    void takeOffer(const net::DatPatchOffer& offer, Orders& orders);
    void takeRecord(const net::PatchRecord& record, Orders& orders);
    void commitWhole(Orders& orders);
    bool settle(DataId id, Orders& orders);
    void releaseBuilds(Orders& orders);

    std::shared_ptr<dat::Overlay> m_overlay;
    std::string m_unopened; ///< Why there is no overlay.
    bool m_failed = false;
    bool m_building = false;                                ///< Workers may be reading the data.
    std::map<dat::FileKind, std::deque<Offered>> m_offered; ///< Oldest first, and none empty.
    std::set<DataId> m_asked;
    std::vector<streaming::Job> m_held;
    int m_idleTicks = 0;
};

/// Where overlays are kept, given the folder of the user's settings.
QString patchFolderIn(const QString& settingsFolder);

} // namespace ps::session
