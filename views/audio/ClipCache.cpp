#include "views/audio/ClipCache.h"

#include "views/audio/Device.h"

#include <algorithm>

namespace ps::audio {

std::shared_ptr<const Clip> ClipCache::find(DataId wave) {
    const auto found = std::ranges::find(m_clips, wave, &Held::wave);
    if (found == m_clips.end()) {
        return nullptr;
    }
    m_clips.splice(m_clips.begin(), m_clips, found);
    return found->clip;
}

void ClipCache::add(DataId wave, std::shared_ptr<const Clip> clip) {
    if (clip->bytes() > m_maxBytes) {
        return;
    }
    m_bytes += clip->bytes();
    m_clips.push_front({wave, std::move(clip)});
    while (m_bytes > m_maxBytes) {
        m_bytes -= m_clips.back().clip->bytes();
        m_clips.pop_back();
    }
}

void ClipCache::clear() {
    m_clips.clear();
    m_bytes = 0;
}

} // namespace ps::audio
