#include "core/dat/records/Hooks.h"

#include "core/base/Format.h"
#include "core/base/Packed.h"
#include "core/dat/records/Encodings.h"

namespace ps::dat {

namespace {

/// The hook's detail as a T. Reading makes one; writing needs it to be there.
template <class T>
T& detailOf(const Archive& io, Hook& hook) {
    if (io.reading()) {
        return hook.detail.emplace<T>();
    }
    if (!std::holds_alternative<T>(hook.detail)) {
        io.fail(fmt::format("a {} hook has the detail of another kind", hook.kind));
    }
    return std::get<T>(hook.detail);
}

void hookDetail(Archive& io, SoundHook& sound, HookKind kind) {
    io.field("wave", sound.wave);
    if (kind == HookKind::SoundTweaked) {
        // ACE has the first two the other way round, but in the game's files only the second ever passes 1.
        io.field("probability", sound.probability);
        io.field("priority", sound.priority);
        io.field("volume", sound.volume);
    }
}

void hookDetail(Archive& io, FadeHook& fade, HookKind kind) {
    if (kind == HookKind::TransparentPart || kind == HookKind::LuminousPart || kind == HookKind::DiffusePart) {
        io.field("part", fade.part);
    }
    io.field("start", fade.start);
    io.field("end", fade.end);
    io.field("seconds", fade.seconds);
}

void hookDetail(Archive& io, TextureVelocityHook& scroll, HookKind kind) {
    if (kind == HookKind::TextureVelocityPart) {
        io.field("part", scroll.part);
    }
    io.field("velocity", scroll.velocity);
}

/// Whether a ReplacePart hook's bytes make sense only with a two-byte part: its high byte is zero, and read the game's
/// way they would have padding that is not zero, or an id that no model can have.
bool hasWidePart(ByteView bytes) {
    constexpr std::uint8_t longForm = 0x80;
    if (bytes.size() < 4 || bytes[1] != 0) {
        return false;
    }
    if (bytes[2] != longForm) {
        return bytes[2] > longForm || bytes[3] != 0;
    }
    // The game takes the long form for ids from 0x4000 up.
    return bytes.size() < 8 || bytes[4] < 0x40 || (bytes[5] | bytes[6] | bytes[7]) != 0;
}

} // namespace

void layout(Archive& io, AttackHook& attack) {
    io.field("part", attack.part);
    io.field("left", attack.left);
    io.field("right", attack.right);
    io.field("radius", attack.radius);
    io.field("height", attack.height);
}

void layout(Archive& io, ReplacePartHook& swap) {
    if (io.reading()) {
        swap.widePart = hasWidePart(io.rest());
    }
    io.field("part", swap.part);
    io.skip(swap.widePart ? 1 : 0);
    packedId(io, "model", swap.model, first_id::model);
    if (!swap.widePart) {
        io.align();
    }
}

void layout(Archive& io, ScaleHook& scale) {
    io.field("end", scale.end);
    io.field("seconds", scale.seconds);
}

void layout(Archive& io, CreateParticleHook& particles) {
    io.field("info", particles.info);
    io.field("part", particles.part);
    io.field("offset", particles.offset);
    io.field("emitter", particles.emitter);
}

void layout(Archive& io, CallScriptHook& call) {
    io.field("script", call.script);
    io.field("pause", call.pause);
}

std::string_view toString(HookKind kind) {
    constexpr std::array names{"Nothing",
                               "Sound",
                               "SoundTable",
                               "Attack",
                               "AnimationDone",
                               "ReplacePart",
                               "Ethereal",
                               "TransparentPart",
                               "Luminous",
                               "LuminousPart",
                               "Diffuse",
                               "DiffusePart",
                               "Scale",
                               "CreateParticle",
                               "DestroyParticle",
                               "StopParticle",
                               "NoDraw",
                               "DefaultScript",
                               "DefaultScriptPart",
                               "CallScript",
                               "Transparent",
                               "SoundTweaked",
                               "SetOmega",
                               "TextureVelocity",
                               "TextureVelocityPart",
                               "SetLight",
                               "CreateBlockingParticle"};
    const auto index = static_cast<std::size_t>(kind);
    return index < names.size() ? names[index] : "Unknown";
}

void layout(Archive& io, Hook& hook) {
    io.custom("kind", [&] { io.raw(hook.kind); }, [&] { return std::string(toString(hook.kind)); });
    io.field("direction", hook.direction);
    switch (hook.kind) {
        using enum HookKind;
    case Nothing:
    case AnimationDone:
    case DefaultScript: hook.detail = std::monostate(); return;
    case Sound:
    case SoundTweaked: return hookDetail(io, detailOf<SoundHook>(io, hook), hook.kind);
    case SoundTable: return io.field("sound", detailOf<SoundTableHook>(io, hook).sound);
    case Attack: return layout(io, detailOf<AttackHook>(io, hook));
    case ReplacePart: return layout(io, detailOf<ReplacePartHook>(io, hook));
    case Ethereal:
    case NoDraw:
    case SetLight: return io.fieldAs<std::uint32_t>("on", detailOf<SwitchHook>(io, hook).on);
    case Transparent:
    case TransparentPart:
    case Luminous:
    case LuminousPart:
    case Diffuse:
    case DiffusePart: return hookDetail(io, detailOf<FadeHook>(io, hook), hook.kind);
    case Scale: return layout(io, detailOf<ScaleHook>(io, hook));
    case CreateParticle:
    case CreateBlockingParticle: return layout(io, detailOf<CreateParticleHook>(io, hook));
    case DestroyParticle:
    case StopParticle: return io.field("emitter", detailOf<EmitterHook>(io, hook).emitter);
    case DefaultScriptPart: return io.field("part", detailOf<PartScriptHook>(io, hook).part);
    case CallScript: return layout(io, detailOf<CallScriptHook>(io, hook));
    case SetOmega: return io.field("omega", detailOf<SpinHook>(io, hook).omega);
    case TextureVelocity:
    case TextureVelocityPart: return hookDetail(io, detailOf<TextureVelocityHook>(io, hook), hook.kind);
    }
    io.fail(fmt::format("hook kind {} is not known", static_cast<std::uint32_t>(hook.kind)));
}

} // namespace ps::dat
