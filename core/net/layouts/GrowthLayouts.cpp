#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Growth.h"

namespace ps::net {

void layout(Archive& io, Looks& body) {
    io.field("palette", body.palette);
    io.field("head", body.head);
    io.field("hair_texture", body.hairTexture);
    io.field("default_hair_texture", body.defaultHairTexture);
    io.field("eyes_texture", body.eyesTexture);
    io.field("default_eyes_texture", body.defaultEyesTexture);
    io.field("nose_texture", body.noseTexture);
    io.field("default_nose_texture", body.defaultNoseTexture);
    io.field("mouth_texture", body.mouthTexture);
    io.field("default_mouth_texture", body.defaultMouthTexture);
    io.field("skin_palette", body.skinPalette);
    io.field("hair_palette", body.hairPalette);
    io.field("eyes_palette", body.eyesPalette);
    io.field("setup", body.setup);
    io.field("option1", body.option1);
    io.field("option2", body.option2);
}

void layout(Archive& io, ContractProgress& body) {
    io.field("version", body.version);
    io.field("contract", body.contract);
    io.field("stage", body.stage);
    io.field("time_when_done", body.timeWhenDone);
    io.field("time_when_repeats", body.timeWhenRepeats);
}

void layout(Archive& io, RaiseAttribute& body) {
    io.field("attribute", body.attribute);
    io.field("xp", body.experience);
}

void layout(Archive& io, RaiseVital& body) {
    io.field("vital", body.vital);
    io.field("xp", body.experience);
}

void layout(Archive& io, RaiseSkill& body) {
    io.field("skill", body.skill);
    io.field("xp", body.experience);
}

void layout(Archive& io, TrainSkill& body) {
    io.field("skill", body.skill);
    io.field("credits", body.credits);
}

void layout(Archive& io, ChooseTitle& body) {
    io.field("title", body.title);
}

void layout(Archive& io, QueryAge& body) {
    io.field("target", body.target);
}

void layout(Archive& io, QueryBirth& body) {
    io.field("target", body.target);
}

void layout(Archive& io, AbandonContract& body) {
    io.field("contract", body.contract);
}

void layout(Archive& io, SetOption& body) {
    io.field("option", body.option);
    io.field("value", body.value);
}

void layout(Archive& io, AddShortcut& body) {
    layout(io, body.shortcut);
}

void layout(Archive& io, RemoveShortcut& body) {
    io.field("index", body.index);
}

void layout(Archive& io, Titles& body) {
    io.field("version", body.version);
    io.field("title", body.shown);
    wireField(io, "titles", body.titles);
}

void layout(Archive& io, TitleGained& body) {
    io.field("title", body.title);
    wireField(io, "display", body.shown);
}

void layout(Archive& io, Age& body) {
    io.text("name", body.name);
    io.text("age", body.age);
}

void layout(Archive& io, Contracts& body) {
    tableField(io, "contracts", body.contracts, [&](auto& entry) {
        io.field("key", entry.key);
        layout(io, entry.value);
    });
}

void layout(Archive& io, ContractChanged& body) {
    layout(io, body.progress);
    wireField(io, "delete", body.removed);
    wireField(io, "display", body.shown);
    trailingField(io, "padding", body.padding);
}

MessageKinds growthKinds() {
    return {
        gameAction<RaiseAttribute>(0x0045, nothingPrivate), gameAction<RaiseVital>(0x0044, nothingPrivate),
        gameAction<RaiseSkill>(0x0046, nothingPrivate),     gameAction<TrainSkill>(0x0047, nothingPrivate),
        gameAction<ChooseTitle>(0x002C, nothingPrivate),    gameAction<QueryAge>(0x01C2, nothingPrivate),
        gameAction<QueryBirth>(0x01C4, nothingPrivate),     gameAction<AbandonContract>(0x0316, nothingPrivate),
        gameAction<SetOption>(0x0005, nothingPrivate),      gameAction<AddShortcut>(0x019C, nothingPrivate),
        gameAction<RemoveShortcut>(0x019D, nothingPrivate), gameAction<FinishBarber>(0x0311, nothingPrivate),
        gameAction<EnterPkLite>(0x028F, nothingPrivate),    gameEvent<Titles>(0x0029, nothingPrivate),
        gameEvent<TitleGained>(0x002B, nothingPrivate),     gameEvent<Age>(0x01C3, nothingPrivate),
        gameEvent<Contracts>(0x0314, nothingPrivate),       gameEvent<ContractChanged>(0x0315, nothingPrivate),
        gameEvent<StartBarber>(0x0075, nothingPrivate),
    };
}

} // namespace ps::net
