#pragma once

#include "core/dat/records/Common.h"

#include <variant>

namespace ps::dat {

/// Each is noted with the Hook::Detail that it carries.
enum class HookKind : std::uint32_t {
    Nothing,
    Sound,      ///< SoundHook, without its three numbers
    SoundTable, ///< SoundTableHook
    Attack,     ///< AttackHook
    AnimationDone,
    ReplacePart,     ///< ReplacePartHook
    Ethereal,        ///< SwitchHook
    TransparentPart, ///< FadeHook
    Luminous,        ///< FadeHook
    LuminousPart,    ///< FadeHook
    Diffuse,         ///< FadeHook
    DiffusePart,     ///< FadeHook
    Scale,           ///< ScaleHook
    CreateParticle,  ///< CreateParticleHook
    DestroyParticle, ///< EmitterHook
    StopParticle,    ///< EmitterHook
    NoDraw,          ///< SwitchHook
    DefaultScript,
    DefaultScriptPart,      ///< PartScriptHook
    CallScript,             ///< CallScriptHook
    Transparent,            ///< FadeHook
    SoundTweaked,           ///< SoundHook
    SetOmega,               ///< SpinHook
    TextureVelocity,        ///< TextureVelocityHook
    TextureVelocityPart,    ///< TextureVelocityHook
    SetLight,               ///< SwitchHook
    CreateBlockingParticle, ///< CreateParticleHook
};

std::string_view toString(HookKind kind);

/// The direction of play in which a hook fires.
enum class HookDirection : std::int32_t { Backward = -1, Both = 0, Forward = 1 };

/// In place of a part's index.
constexpr std::int32_t wholeObject = -1;

struct SoundHook {
    DataId wave;
    float probability = 1;
    float priority = 1;
    float volume = 1;
};

struct SoundTableHook {
    std::uint32_t sound = 0; ///< A SoundCue's id in the object's SoundTable.
};

struct AttackHook {
    std::int32_t part = wholeObject;
    Vec2 left{0};
    Vec2 right{0};
    float radius = 0;
    float height = 0;
};

struct ReplacePartHook {
    std::uint8_t part = 0;
    DataId model;
    bool widePart = false; ///< Stored as DatReaderWriter does, with two bytes for the part and no padding.
};

struct SwitchHook {
    bool on = false;
};

struct FadeHook {
    std::int32_t part = wholeObject;
    float start = 0;
    float end = 0;
    float seconds = 0;
};

struct ScaleHook {
    float end = 1;
    float seconds = 0;
};

struct CreateParticleHook {
    DataId info; ///< A ParticleEmitterInfo.
    std::int32_t part = wholeObject;
    Frame offset;
    std::uint32_t emitter = 0; ///< What later hooks call it.
};

struct EmitterHook {
    std::uint32_t emitter = 0;
};

struct PartScriptHook {
    std::int32_t part = 0;
};

struct CallScriptHook {
    DataId script;
    float pause = 0; ///< Seconds, at most.
};

struct SpinHook {
    Vec3 omega{0};
};

struct TextureVelocityHook {
    std::int32_t part = wholeObject;
    Vec2 velocity{0};
};

/// Something that happens at a frame of an animation or a moment of a script.
struct Hook {
    using Detail = std::variant<std::monostate, SoundHook, SoundTableHook, AttackHook, ReplacePartHook, SwitchHook,
                                FadeHook, ScaleHook, CreateParticleHook, EmitterHook, PartScriptHook, CallScriptHook,
                                SpinHook, TextureVelocityHook>;

    HookKind kind = HookKind::Nothing;
    HookDirection direction = HookDirection::Both;
    Detail detail;
};

void layout(Archive& io, Hook& hook);

} // namespace ps::dat
