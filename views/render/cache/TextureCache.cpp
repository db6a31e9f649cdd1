#include "views/render/cache/TextureCache.h"

#include "core/world/Assets.h"
#include "core/world/assets/Records.h"

#include <algorithm>

namespace ps::render {
namespace {

constexpr int largestImageSide = 1024;
constexpr std::size_t decodeBatchSize = 16;
constexpr std::size_t decodingThreads = 3;
constexpr std::uint64_t neverEvict = std::numeric_limits<std::uint64_t>::max();

/// A page is a few megabytes: large enough to save draw calls, and small enough to make within a frame.
int layersPerPage(const TextureShape& shape) {
    const int texels = shape.compression ? 1 << 21 : 1 << 20;
    return std::clamp(texels / (shape.width * shape.height), 2, 128);
}

std::optional<dat::RenderSurface> compressedRecordOf(const world::Assets& assets, const world::Image& image) {
    if (image.placeholder || image.ownPalette) {
        return std::nullopt;
    }
    world::Problems alreadyTold;
    auto record = world::readRecord<dat::RenderSurface>(assets.data(), image.record, alreadyTold);
    // The file may have been rewritten since the image was decoded.
    const bool usable = record && canStayCompressed(*record, largestImageSide) &&
                        std::cmp_equal(record->width, image.width) && std::cmp_equal(record->height, image.height) &&
                        record->pixels.size() >= TextureShape{image.width, image.height, record->format}.bytesAt(0);
    return usable ? std::move(record) : std::nullopt;
}

std::vector<MipChain> decodeImages(const world::Assets* assets, const std::vector<TextureKey>& keys, bool compress) {
    std::vector<MipChain> chains;
    for (const TextureKey& key : keys) {
        const auto image = assets->image(key.image);
        auto record = compress ? compressedRecordOf(*assets, *image) : std::nullopt;
        chains.push_back(record ? makeCompressedMipChain(*image, std::move(*record), key.coverage)
                                : makeMipChain(*image, squareSideFor(*image, largestImageSide), key.coverage));
    }
    return chains;
}

} // namespace

TextureCache::TextureCache(Gl& gl, const world::Assets& assets, ProblemLog& problems, std::size_t limit)
    : m_gl(gl),
      m_assets(assets),
      m_problems(problems),
      m_limit(limit),
      m_whiteArray(gl, {1, 1}, 1),
      m_white{.state = Texture::State::Resident, .array = m_whiteArray.name()} {
    TextureArray::Progress progress;
    RemainingBudget unlimited;
    m_whiteArray.upload(0, {.shape = {1, 1}, .levels = {Bytes(4, 255)}}, progress, unlimited);
}

TexturePtr TextureCache::find(const world::Material& material) {
    const Coverage untested = material.image.clipMap ? Coverage::Holed : Coverage::Plain;
    const TextureKey key{material.image, material.alphaTest ? Coverage::CutOut : untested};
    TexturePtr& texture = m_textures[key];
    if (!texture) {
        texture = std::make_shared<Texture>(Texture{.key = key});
    }
    return texture;
}

void TextureCache::want(const TexturePtr& texture) {
    texture->lastWanted = m_frame;
    if (texture->state == Texture::State::Absent) {
        texture->state = Texture::State::Loading;
        m_waiting.push_back(texture);
    }
}

bool TextureCache::use(const TexturePtr& texture) {
    texture->lastDrawn = texture->lastWanted = m_frame;
    if (texture->state == Texture::State::Absent) {
        texture->state = Texture::State::Loading;
        m_waiting.push_front(texture);
    }
    return texture->state == Texture::State::Resident;
}

void TextureCache::upload(RemainingBudget& budget) {
    do {
        exchangeWithWorkers(budget);
    } while (uploadNext(budget) || (!budget.limited() && queued() > 0));
}

void TextureCache::sweep() {
    std::erase_if(m_textures, [](const auto& entry) {
        return entry.second->state == Texture::State::Absent && entry.second.use_count() == 1;
    });
}

std::size_t TextureCache::queued() const {
    std::size_t total = m_waiting.size() + m_decoded.size();
    for (const Decoding& batch : m_decoding) {
        total += batch.textures.size();
    }
    return total;
}

void TextureCache::exchangeWithWorkers(const RemainingBudget& budget) {
    if (m_decoded.empty() && !m_decoding.empty() && hasArrived(m_decoding.front().chains, budget)) {
        Decoding done = std::move(m_decoding.front());
        m_decoding.pop_front();
        std::vector<MipChain> chains = done.chains.get();
        for (std::size_t i = 0; i < chains.size(); ++i) {
            m_problems.add(chains[i].problems);
            m_decoded.push_back({done.textures[i], std::move(chains[i])});
        }
    }
    while (m_decoding.size() < decodingThreads && !m_waiting.empty()) {
        Decoding& batch = m_decoding.emplace_back();
        std::vector<TextureKey> keys;
        for (; !m_waiting.empty() && keys.size() < decodeBatchSize; m_waiting.pop_front()) {
            keys.push_back(m_waiting.front()->key);
            batch.textures.push_back(m_waiting.front());
        }
        batch.chains = std::async(std::launch::async, decodeImages, &m_assets, std::move(keys), m_gl.readsDxt);
    }
}

bool TextureCache::uploadNext(RemainingBudget& budget) {
    if (m_decoded.empty() || !budget.left()) {
        return false;
    }
    auto& [texture, chain, slot, progress] = m_decoded.front();
    if (slot.page == nullptr) {
        slot = findRoom(chain.shape);
        slot.page->layers[slot.layer] = texture.get();
        ++m_count;
    }
    if (!slot.page->array.upload(slot.layer, chain, progress, budget)) {
        return false;
    }
    texture->state = Texture::State::Resident;
    texture->array = slot.page->array.name();
    texture->layer = slot.layer;
    texture->alphaThreshold = chain.alphaThreshold;
    m_decoded.pop_front();
    return true;
}

TextureCache::Slot TextureCache::findRoom(const TextureShape& shape) {
    const int layers = layersPerPage(shape);
    do {
        if (const Slot slot = freeSlot(shape); slot.page != nullptr) {
            return slot;
        }
    } while (bytes() + layers * shape.bytes() > m_limit && evictFor(shape));
    m_pages.push_back({TextureArray(m_gl, shape, layers), std::vector<Texture*>(layers)});
    m_bytes += m_pages.back().array.bytes();
    return {&m_pages.back(), 0};
}

TextureCache::Slot TextureCache::freeSlot(const TextureShape& shape) {
    for (Page& page : m_pages) {
        if (page.array.shape() != shape) {
            continue;
        }
        if (const auto free = std::ranges::find(page.layers, nullptr); free != page.layers.end()) {
            return {&page, static_cast<int>(free - page.layers.begin())};
        }
    }
    return {};
}

/// Frees a layer of that shape or a whole page of another, whichever has been idle longer.
bool TextureCache::evictFor(const TextureShape& shape) {
    const auto rankOf = [this](const Texture* texture) { return evictionRank(texture); };
    std::uint64_t lowest = neverEvict;
    Page* page = nullptr;
    std::span<Texture*> victims;
    for (Page& candidate : m_pages) {
        const bool fits = candidate.array.shape() == shape;
        const auto decisive = fits ? std::ranges::min_element(candidate.layers, {}, rankOf)
                                   : std::ranges::max_element(candidate.layers, {}, rankOf);
        if (rankOf(*decisive) < lowest) {
            lowest = rankOf(*decisive);
            page = &candidate;
            victims = fits ? std::span<Texture*>(decisive, 1) : std::span<Texture*>(candidate.layers);
        }
    }
    for (Texture*& victim : victims) {
        if (victim != nullptr) {
            std::exchange(victim, nullptr)->state = Texture::State::Absent;
            --m_count;
        }
    }
    if (page != nullptr && page->array.shape() != shape) {
        m_bytes -= page->array.bytes();
        m_pages.remove_if([page](const Page& each) { return &each == page; });
    }
    return lowest != neverEvict;
}

std::uint64_t TextureCache::evictionRank(const Texture* texture) const {
    if (texture == nullptr) {
        return 0;
    }
    return texture->lastDrawn == m_frame ? neverEvict : texture->lastWanted;
}

} // namespace ps::render
