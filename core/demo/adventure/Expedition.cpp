// Gannet Rock, and the Gloam beneath it.

#include "core/animation/Motion.h"
#include "core/demo/adventure/Adventure.h"
#include "core/demo/country/Country.h"
#include "core/demo/dungeon/Dungeons.h"
#include "core/demo/figures/Figures.h"
#include "core/demo/tables/Tables.h"
#include "core/server/traits/CreatureTraits.h"
#include "core/server/traits/ItemTraits.h"
#include "core/server/traits/Quests.h"

namespace ps::demo {
namespace {

using namespace server::deed;
using server::Cue;
using server::Fighter;
using server::ObjectDefinition;
using server::Reactions;

ObjectDefinition fighting(ObjectDefinition creature, const Fighter& manner, std::vector<server::ItemCount> loot) {
    creature.wanderRange = 1.5F;
    creature.traits.add(manner).respawnTicks = 5 * 60 * 30;
    creature.traits.add(server::Contents{std::move(loot)});
    return creature;
}

ObjectDefinition keeperOf(const Goods& goods, ObjectId beacon) {
    ObjectDefinition keeper = personObject(
        {"Keeper Fulmar", figure::keeper, Icon::Person, "He has kept the beacon for forty years, all but last night."});
    const Say way{"Go back down to the meadow, turn west between the broken columns, and step through the arch. Touch "
                  "the sea shrine here first, so that you can recall to it."};
    const Say home{"Now go and tell Reeve Bramble. Use that scroll and cast Homeward, or ask at the jetty for a boat."};
    keeper.traits.add(Reactions{{
        {.cue = Cue::Given,
         .item = {goods.litLamp},
         .deeds = {SetFlag{progress::beacon}, OpenDoor{beacon},
                   server::deed::Gesture{static_cast<std::uint32_t>(animation::MotionCommand::Cheer)},
                   Narrate{"The ember leaps up the tower. Far out at sea, somebody cheers."}, Experience{800},
                   Give{{goods.homeScroll}}, Give{{goods.tonic}},
                   Say{"It shone in his window? For forty years? Oh dear. I shall knit him some curtains."}, home}},
        {.when = {.flags = {{progress::beacon}}}, .deeds = {home}},
        {.when = {.carrying = {{goods.litLamp}}},
         .deeds = {Say{"You have it! Drag the lamp from your pack on to me."}}},
        {.when = {.flags = {{progress::lamp}}}, .deeds = {way}},
        {.deeds = {SetFlag{progress::lamp},
                   Say{"It was the Snuffer! He came up from the Gloam in his nightgown and took the beacon's ember. "
                       "Bring it back in this."},
                   Give{{goods.lamp}}, Experience{150}, way}},
    }});
    return keeper;
}

ObjectDefinition boatmanOf() {
    ObjectDefinition boatman =
        personObject({"Ferryman Osk", figure::ferryman, Icon::Person, "He is waiting to row you back."});
    boatman.traits.add(Reactions{{{.deeds = {Ask{"Cross back to the town's harbour?",
                                                 {Teleport{onGround({96, -92}, 0)}},
                                                 {Say{"Keeper Fulmar is up the path, due north."}}}}}}});
    return boatman;
}

ObjectDefinition seaChestOf(const Goods& goods) {
    ObjectDefinition chest =
        usableObject({"Sea chest", figure::chest, Icon::Chest, "The bosun, in the crypt to the east, keeps its key."},
                     net::item_type::container, net::object_flag::openable);
    switchOff(chest, figure::motionsOf(figure::chest));
    showOnRadar(chest, net::RadarColour::Green);
    chest.game.itemCapacity = 24;
    chest.traits.add(server::Lock{chestLock, 40});
    chest.traits.add(server::Contents{
        {{goods.greatKey}, {goods.diary}, {goods.ring}, {goods.wakeScroll}, {goods.tonic, 2}, {goods.coins, 60}},
        5 * 60 * 30});
    return chest;
}

ObjectDefinition snufferOf(const Goods& goods) {
    ObjectDefinition snuffer = fighting(
        creatureObject(
            {"Snuffer", figure::snuffer, Icon::Moon, "He has not slept for forty years. His gown would burn."},
            figure::avatarMotions, 180, 14),
        {.level = 9, .experience = 600, .attackSkill = 60, .weakness = net::damage_type::fire, .noticeRange = 9},
        {{goods.ember}, {goods.pearl, 2}, {goods.coins, 80}});
    snuffer.physics.scale = 1.45F;
    snuffer.wanderRange = 0.5F;
    snuffer.traits.add(server::Spellcaster{{spell::drowse, spell::frostNeedle, spell::frostNeedle}});
    snuffer.traits.add(
        Reactions{{{.cue = Cue::Slain,
                    .deeds = {Narrate{
                        "The Snuffer topples, yawns, and is asleep before he lands. Search him for the ember."}}}}});
    return snuffer;
}

} // namespace

void populateIslet(Placer& placer, const Goods& goods) {
    ObjectDefinition tower = stuckObject({"Beacon", figure::beacon, Icon::Flame, "It guides the town's boats home."},
                                         net::item_type::misc, 0);
    tower.physics.state = net::physics_state::ethereal; // the plinth under it is what collides
    tower.physics.scale = 0.6F;                         // low enough for its fire to be in view from the keeper's side
    switchOff(tower, figure::motionsOf(figure::beacon));
    const ObjectId beacon = placer.place(std::move(tower), {onIslet(beaconSpot, 180)});
    placer.place(keeperOf(goods, beacon), {onIslet({96, 128}, 190)});
    placer.place(lifestoneObject("Sea shrine"), {onIslet({92.5F, 123}, 180)});
    placer.place(boatmanOf(), {onIslet({99, 33}, 330)});

    ObjectDefinition arch = portalObject("Way into the Gloam", gloamPlan().positionAt({0, 0, 0}, 0));
    arch.traits.add(server::Restricted{{.flags = {{progress::lamp}}},
                                       "It is too dark to go in without a lamp. Ask Keeper Fulmar, up the path."});
    placer.place(std::move(arch), {onIslet({60, 84}, 90)});

    placer.place(
        fighting(creatureObject({"Snapclaw crab", figure::crab, Icon::Claw, "It minds its own business, sideways."},
                                figure::motionsOf(figure::crab), 24, 6),
                 {.temper = Fighter::Temper::Defensive,
                  .level = 2,
                  .experience = 60,
                  .armour = 20,
                  .damageType = net::damage_type::piercing},
                 {{goods.claw}, {goods.coins, 6}}),
        {onIslet({100, 44}, 200), onIslet({88, 42}, 120), onIslet({109, 37}, 270)});
    placer.place(
        fighting(creatureObject({"Dusk moth", figure::moth, Icon::Wing, "With the beacon out, it is at a loose end."},
                                figure::motionsOf(figure::moth), 22, 6),
                 {.level = 3, .experience = 80, .damageType = net::damage_type::slashing},
                 {{goods.wing}, {goods.arrow, 5}}),
        {onIslet({82, 84}, 90), onIslet({70, 84}, 90)});
}

void populateGloam(Placer& placer, const Goods& goods) {
    const FloorPlan plan = gloamPlan();
    placer.place(portalObject("Way out", onIslet({64, 84}, 90)),
                 {plan.positionAt({0, 0, -1}, 0), plan.positionAt({0, 0, 11}, 180)});

    const std::string notice = "QUIET PLEASE. Bedroom: north, locked. Key: in my sea chest, west, locked. Key to that: "
                               "ask the bosun, east. Do not ask the bosun.";
    ObjectDefinition sign =
        usableObject({"Cross notice", figure::signpost, Icon::Sign, notice}, net::item_type::misc, 0);
    sign.traits.add(Reactions{
        {{.cue = Cue::Approached, .deeds = {Narrate{"A notice says: " + notice}}}, {.deeds = {Narrate{notice}}}}});
    placer.place(std::move(sign), {plan.positionAt({0, 0, 1}, 205, {1.7F, 0})});

    placer.place(fighting(creatureObject({"Puffcap", figure::puffcap, Icon::Toadstool, "A toadstool with a grievance."},
                                         figure::motionsOf(figure::puffcap), 26, 7),
                          {.level = 4, .experience = 100, .weakness = net::damage_type::fire},
                          {{goods.toadstool}, {goods.coins, 8}}),
                 {plan.positionAt({0, 0, 4}, 180), plan.positionAt({0, -2, 4}, 90)});

    ObjectDefinition remains = stuckObject(
        {"Heap of bones", figure::bones, Icon::Skull, "He will pull himself together."}, net::item_type::container, 0);
    placer.place(fighting(creatureObject({"Bosun Rattlebones", figure::skeleton, Icon::Skull,
                                          "He went down with his ship, and then a little further."},
                                         figure::avatarMotions, 55, 10),
                          {.level = 6,
                           .experience = 250,
                           .attackSkill = 50,
                           .corpse = placer.population().define(std::move(remains))},
                          {{goods.boneKey}, {goods.cutlass}, {goods.coins, 25}}),
                 {plan.positionAt({0, 5, 4}, 270)});
    placer.place(seaChestOf(goods), {plan.positionAt({0, -5, 4}, 90)});

    ObjectDefinition door = doorObject("Bedroom door", "Its key is in the sea chest, to the west.");
    door.traits.add(server::Lock{bedroomLock});
    placer.place(std::move(door), {plan.positionAt({0, 0, 6}, 0, {0, 0.01F - baySide / 2})});
    placer.place(snufferOf(goods), {plan.positionAt({0, 0, 9}, 180, {0, -2})});
}

} // namespace ps::demo
