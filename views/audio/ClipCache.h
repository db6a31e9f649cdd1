#pragma once

#include "core/base/Ids.h"

#include <list>
#include <memory>

namespace ps::audio {

class Clip;

/// The clips that were played last, up to a number of bytes. A voice keeps its own clip alive.
class ClipCache {
public:
    explicit ClipCache(std::size_t maxBytes) : m_maxBytes(maxBytes) {}

    /// Null if it is not here.
    std::shared_ptr<const Clip> find(DataId wave);
    void add(DataId wave, std::shared_ptr<const Clip> clip);
    void clear();
    std::size_t bytes() const { return m_bytes; }

private:
    struct Held {
        DataId wave;
        std::shared_ptr<const Clip> clip;
    };

    std::size_t m_maxBytes;
    std::size_t m_bytes = 0;
    std::list<Held> m_clips; ///< The latest first. The game has under 800 waves.
};

} // namespace ps::audio
