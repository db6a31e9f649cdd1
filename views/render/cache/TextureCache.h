#pragma once

#include "views/render/cache/ProblemLog.h"
#include "views/render/cache/TextureArray.h"

#include <deque>
#include <list>
#include <map>

namespace ps::world {
class Assets;
}

namespace ps::render {

struct TextureKey {
    world::ImageKey image;
    Coverage coverage = Coverage::Plain;

    auto operator<=>(const TextureKey&) const = default;
};

/// An image's place on the GPU. Holding one does not keep the image there.
struct Texture {
    enum class State { Absent, Loading, Resident };

    TextureKey key;
    State state = State::Absent;
    GLuint array = 0;
    int layer = 0;
    float alphaThreshold = 0;
    std::uint64_t lastWanted = 0; ///< Frames.
    std::uint64_t lastDrawn = 0;
};

using TexturePtr = std::shared_ptr<Texture>;

/// Keeps the recently used images in arrays by shape, and DXT images compressed if the driver can. They are decoded
/// on other threads.
class TextureCache {
public:
    TextureCache(Gl& gl, const world::Assets& assets, ProblemLog& problems, std::size_t limit);

    TexturePtr find(const world::Material& material);

    /// Starts loading it if it is absent.
    void want(const TexturePtr& texture);

    /// The same for one that this frame shows, which is then safe from eviction. Says whether it can be drawn.
    bool use(const TexturePtr& texture);

    /// For solid colours.
    const Texture& white() const { return m_white; }

    void upload(RemainingBudget& budget);

    /// Drops the entries that are absent and that nobody holds.
    void sweep();
    void beginFrame() { ++m_frame; }

    std::size_t queued() const;
    std::size_t count() const { return m_count; }
    std::size_t bytes() const { return m_bytes; }

private:
    struct Page {
        TextureArray array;
        std::vector<Texture*> layers; ///< Null where free.
    };
    struct Slot {
        Page* page = nullptr;
        int layer = 0;
    };
    struct Decoding {
        std::vector<TexturePtr> textures;
        std::future<std::vector<MipChain>> chains; ///< One for each.
    };
    struct Decoded {
        TexturePtr texture;
        MipChain chain;
        Slot slot;
        TextureArray::Progress progress;
    };

    void exchangeWithWorkers(const RemainingBudget& budget);
    bool uploadNext(RemainingBudget& budget);
    Slot findRoom(const TextureShape& shape);
    Slot freeSlot(const TextureShape& shape);
    bool evictFor(const TextureShape& shape);
    std::uint64_t evictionRank(const Texture* texture) const;

    Gl& m_gl;
    const world::Assets& m_assets;
    ProblemLog& m_problems;
    std::size_t m_limit;
    std::uint64_t m_frame = 1;
    TextureArray m_whiteArray;
    Texture m_white;
    std::map<TextureKey, TexturePtr> m_textures;
    std::list<Page> m_pages;
    std::size_t m_count = 0; ///< Of their layers in use.
    std::size_t m_bytes = 0; ///< Of all their layers.
    std::deque<TexturePtr> m_waiting;
    std::deque<Decoding> m_decoding;
    std::deque<Decoded> m_decoded;
};

} // namespace ps::render
