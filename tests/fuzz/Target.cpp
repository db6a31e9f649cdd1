#include "tests/fuzz/Target.h"

#include <QFile>
#include <QTemporaryDir>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace ps::fuzz {
namespace {

constexpr std::array<std::uint8_t, 4> pieceMark{0xDE, 0xAD, 0xBE, 0xEF};

} // namespace

std::span<const Target> allTargets() {
    static const std::array all{containerTarget(), recordTarget(),     worldTarget(),     packetTarget(),
                                captureTarget(),   messageTarget(),    recordingTarget(), textTarget(),
                                contentTarget(),   serverListTarget(), patchTarget(),     controlTarget()};
    return all;
}

void require(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(std::string("It should hold that ") + promise);
    }
}

Bytes joinPieces(std::span<const Bytes> pieces) {
    Bytes joined;
    for (const Bytes& piece : pieces) {
        joined.insert(joined.end(), piece.begin(), piece.end());
        joined.insert(joined.end(), pieceMark.begin(), pieceMark.end());
    }
    return joined;
}

std::vector<ByteView> splitPieces(ByteView input) {
    std::vector<ByteView> pieces;
    while (!input.empty()) {
        const auto mark = std::ranges::search(input, pieceMark);
        if (mark.begin() != input.begin()) {
            pieces.emplace_back(input.begin(), mark.begin());
        }
        input = {mark.end(), input.end()};
    }
    return pieces;
}

Bytes tagged(unsigned tag, ByteView bytes) {
    Bytes whole(bytes.size() + 1, static_cast<std::uint8_t>(tag));
    std::ranges::copy(bytes, whole.begin() + 1);
    return whole;
}

QString scratchPath(const QString& name) {
    static const QTemporaryDir folder;
    require(folder.isValid(), "there is a temporary folder");
    return folder.filePath(name);
}

QString scratchFile(const QString& name, ByteView bytes) {
    QFile file(scratchPath(name));
    file.remove(); // some file systems flush a file that is truncated and written again
    require(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) &&
                file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)) == std::ssize(bytes),
            "a temporary file can be written");
    return file.fileName();
}

} // namespace ps::fuzz
