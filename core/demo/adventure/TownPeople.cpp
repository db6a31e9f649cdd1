#include "core/demo/adventure/Adventure.h"
#include "core/demo/country/Country.h"
#include "core/demo/figures/Figures.h"
#include "core/demo/figures/Motions.h"
#include "core/demo/tables/Tables.h"
#include "core/demo/town/Town.h"
#include "core/server/traits/CreatureTraits.h"
#include "core/server/traits/DealTraits.h"
#include "core/server/traits/PeopleTraits.h"
#include "core/server/traits/Quests.h"

namespace ps::demo {
namespace {

using namespace server::deed;
using animation::MotionCommand;
using server::Cue;
using server::ObjectDefinition;
using server::Reactions;

server::deed::Gesture gestureOf(MotionCommand command) {
    return {static_cast<std::uint32_t>(command)};
}

ObjectDefinition reeveOf(const Goods& goods, ObjectId fireworks) {
    ObjectDefinition reeve = personObject(
        {"Reeve Bramble", figure::reeve, Icon::Person, "She runs the town, and looks as if she could use some help."});
    const Say shopping{"First buy a bow, 40 arrows and a honey bun from Pedlar Tamsin, at the blue stall on the east "
                       "side. Then give the bun to Granny Thistle, at the red stall."};
    const server::Deeds setOut{SetFlag{progress::errand},
                               gestureOf(MotionCommand::Cheer),
                               Give{{goods.coins, 200}},
                               Give{{goods.satchel}},
                               Give{{goods.notebook}},
                               Experience{100},
                               Say{"Bless you! It is all in the errand book: press I, and double-click it."},
                               shopping};
    const server::Deeds ending{
        SetFlag{progress::ending},
        gestureOf(MotionCommand::BowDeep),
        Say{"We saw it from the jetty, {name}! The boats are in, and the feast is on. Look north, at the inn!"},
        OpenDoor{fireworks},
        Give{{goods.coins, 500}},
        Experience{1500},
        Title{title::lamplighter, "Lamplighter"},
        Pause{240},
        gestureOf(MotionCommand::Cheer),
        Narrate{"The beacon burns, the boats are home, and far below Gannet Rock somebody is snoring at last."},
        Ask{"THE END. Thank you for playing, {name}! Will you stay for a bun?",
            {Give{{goods.bun}}},
            {Say{"The goose will have it, then."}}}};
    reeve.traits.add(Reactions{{
        {.when = {.flags = {{progress::ending}}},
         .deeds = {gestureOf(MotionCommand::Cheer), OpenDoor{fireworks},
                   Say{"More rockets for the Lamplighter! The whole island is yours to wander, {name}."}}},
        {.when = {.flags = {{progress::beacon}}}, .deeds = ending},
        {.when = {.flags = {{progress::lamp}}},
         .deeds = {Say{"Still dark. Ferryman Osk, at the end of the south road, will row you back to the Rock."}}},
        {.when = {.flags = {{progress::magic}}},
         .deeds = {gestureOf(motion::nod),
                   Say{"You look the part. Follow the road south to Ferryman Osk, at the jetty."}}},
        {.when = {.flags = {{progress::errand}}}, .deeds = {gestureOf(motion::nod), shopping}},
        {.deeds = {gestureOf(MotionCommand::Wave),
                   Say{"The bunting is up and the buns are baked, but the beacon on Gannet Rock has gone out, and our "
                       "boats cannot find their way home to the feast."},
                   Ask{"Will you go and light the beacon on Gannet Rock?",
                       setOut,
                       {Say{"Then I shall stand here and fret. Ask me again if you change your mind."}}}}},
    }});
    return reeve;
}

ObjectDefinition witchOf(const Goods& goods) {
    ObjectDefinition witch = personObject(
        {"Granny Thistle", figure::witch, Icon::Person, "She is not a witch. She merely has the hat, and the spells."});
    witch.physics.scale = 0.88F;
    const Say onward{
        "Wren Fletcher, by the south road, has a buckler to trade. Then follow that road to Ferryman Osk."};
    witch.traits.add(Reactions{{
        {.cue = Cue::Given,
         .item = {goods.bun},
         .when = {.flags = {{progress::magic}}},
         .deeds = {Say{"Another! You may be my favourite. Hold still."}, Cast{spell::hareFoot}}},
        {.cue = Cue::Given,
         .item = {goods.bun},
         .deeds = {SetFlag{progress::magic}, gestureOf(MotionCommand::Cheer), Give{{goods.wand}}, Give{{goods.pouch}},
                   Give{{goods.dartScroll}}, Train{skill::lifeMagic}, Teach{spell::mend}, Teach{spell::barkskin},
                   Experience{350}, Cast{spell::hareFoot},
                   Say{"Mmf. Lovely. Now: wield the wand, press G, and cast Barkskin. For fire, use that scroll, then "
                       "press K and train War Magic. Spend your experience while you are there."},
                   onward}},
        {.when = {.flags = {{progress::beacon}}},
         .deeds = {Say{"Only wanted a nap, did he? I know the feeling. The reeve is waiting for you, dear."}}},
        {.when = {.flags = {{progress::magic}}}, .deeds = {gestureOf(motion::nod), onward}},
        {.deeds = {Say{"Magic? On an empty stomach? Buy me a honey bun from Tamsin, across the square, and drag it "
                       "from your pack on to me."}}},
    }});
    return witch;
}

ObjectDefinition shopkeeperOf(Guise guise, server::Shop shop) {
    ObjectDefinition keeper = personObject(std::move(guise));
    keeper.game.flags |= net::object_flag::vendor;
    keeper.game.useRadius = 3;
    keeper.traits.add(std::move(shop));
    return keeper;
}

ObjectDefinition pedlarOf(const Goods& goods) {
    server::Shop shop{.stock = {goods.bow, goods.arrow, goods.bun, goods.bandages, goods.cordial, goods.tonic,
                                goods.cap, goods.jerkin, goods.lockpick, goods.frostScroll, goods.hareScroll,
                                goods.oxScroll},
                      .greeting = "Bows, buns and bandages! I buy anything that has stopped moving.",
                      .thanks = "A pleasure."};
    shop.stock.insert(shop.stock.end(), goods.reagents.begin(), goods.reagents.end());
    return shopkeeperOf({"Pedlar Tamsin", figure::pedlar, Icon::Coins, "She sells a little of everything."}, shop);
}

/// Takes the place of another player.
ObjectDefinition neighbourOf(Guise guise, server::Sociable manner) {
    ObjectDefinition neighbour = personObject(std::move(guise));
    neighbour.game.flags |= net::object_flag::player;
    showOnRadar(neighbour, net::RadarColour::White);
    neighbour.traits.add(std::move(manner));
    return neighbour;
}

ObjectDefinition rangerOf(const Goods& goods) {
    ObjectDefinition ranger = neighbourOf(
        {"Wren Fletcher", figure::ranger, Icon::Person,
         "She stands in for another player. Right-click her to trade, recruit her, befriend her or swear to her."},
        {.level = 6,
         .replies = {"Shoot the moths from the path, before they notice you.", "Crabs only pinch if you start it.",
                     "Whatever is down there, I am told it hates fire."}});
    ranger.traits.add(server::Barter{
        .offers = {{goods.buckler}},
        .wants = {{goods.arrow, 10}},
        .greeting = "My buckler for 10 arrows. Split them off your stack, and drag them in.",
        .refusal = "Ten arrows, friend. Tamsin sells them.",
        .thanks =
            "Done! Recruit me, if you want advice on the way. Ferryman Osk is at the end of this road, due south.",
        .flag = "buckler",
        .soldOut = "That was my only buckler. Ferryman Osk is due south."});
    ranger.traits.add(server::Monarch{.allegianceName = "The Hedgerow Irregulars",
                                      .messageOfTheDay = "We meet at the Lantern Inn. Bring your own mug.",
                                      .hometown = onGround({108, 36}, 345),
                                      .mansion = inTheInn(0)});
    return ranger;
}

ObjectDefinition ferrymanOf() {
    ObjectDefinition ferryman =
        personObject({"Ferryman Osk", figure::ferryman, Icon::Person, "He rows to Gannet Rock in any weather."});
    ferryman.traits.add(Reactions{{
        {.when = {.flags = {{progress::magic}}},
         .deeds = {gestureOf(motion::nod),
                   Ask{"Cross to Gannet Rock?",
                       {Say{"Keeper Fulmar is at the top of the path, straight ahead as you land."},
                        Teleport{onIslet({96, 36}, 0)}},
                       {Say{"The tide will wait. It has nothing else to do."}}}}},
        {.when = {.flags = {{progress::errand}}},
         .deeds = {Say{
             "I row nobody to that rock without a spell or two. Take Granny Thistle a bun, up in the square."}}},
        {.deeds = {Say{
             "No crossings but on the reeve's business. She is by the lifestone, up the road to the north."}}},
    }});
    return ferryman;
}

ObjectDefinition gooseOf(const Goods& goods) {
    ObjectDefinition goose = personObject({"Admiral Goose", figure::goose, Icon::Paw, "He outranks you."});
    goose.physics.motionTable = figure::motionsOf(figure::goose);
    goose.traits.add(Reactions{{
        {.cue = Cue::Given,
         .item = {goods.bun},
         .when = {.without = {"goose"}},
         .deeds = {SetFlag{"goose"}, Say{"Honk."}, Give{{goods.pearl}}, Title{title::gooseFriend, "Friend of Geese"}}},
        {.when = {.flags = {{"goose"}}}, .deeds = {Say{"Honk, {name}."}}},
        {.deeds = {gestureOf(MotionCommand::AttackMed1), Say{"HONK."}, Narrate{"He looks pointedly at the buns."}}},
    }});
    return goose;
}

ObjectDefinition townFixture(Guise guise, const std::string& text) {
    ObjectDefinition fixture = usableObject(std::move(guise), net::item_type::misc, 0);
    fixture.physics.state |= net::physics_state::ethereal;
    fixture.traits.add(Reactions{{{.deeds = {Narrate{text}}}}});
    return fixture;
}

} // namespace

void populateTown(Placer& placer, const Goods& goods) {
    placer.population().traits.add(server::RecallPlaces{.marketplace = onGround({101, 85}, 0), .house = inTheInn(1)});

    ObjectDefinition crate = townFixture({"Firework crate", figure::fireworks, Icon::Sun, "For the feast."},
                                         "The label says: ONLY THE REEVE MAY LIGHT THESE. THAT MEANS YOU, HOB.");
    switchOff(crate, figure::motionsOf(figure::fireworks));
    crate.resetTicks = 60 * 30;
    const ObjectId fireworks = placer.place(std::move(crate), {onGround({100, 108}, 0)});

    const std::string notice = "HELP WANTED: one hero, any size. Double-click Reeve Bramble, beside the lifestone.";
    placer.place(townFixture({"Help wanted", figure::signpost, Icon::Sign, notice}, notice),
                 {onGround({105.4F, 91.6F}, 215)});
    placer.place(reeveOf(goods, fireworks), {onGround({103.6F, 92}, 200)});
    placer.place(pedlarOf(goods), {onGround({105.6F, 100.3F}, 225)});
    placer.place(witchOf(goods), {onGround({88.1F, 102.4F}, 135)});
    placer.place(shopkeeperOf({"Humphrey Crumb", figure::baker, Icon::Bun, "He is mostly flour."},
                              {.stock = {goods.bun},
                               .buysTypes = net::item_type::food,
                               .sellPrice = 1,
                               .greeting = "Four hundred buns, and no boats to eat them. Tamsin only marks them up.",
                               .thanks = "Mind the goose."}),
                 {onGround({87, 98.6F}, 110)});
    placer.place(rangerOf(goods), {onGround({93, 86}, 60)});
    placer.place(neighbourOf({"Bellman Hob", figure::crier, Icon::Person,
                              "He stands in for the sort of player that squelching was made for."},
                             {.level = 2,
                              .joinsFellowships = false,
                              .takesVassals = false,
                              .replies = {"OYEZ! IT IS STILL TODAY!", "OYEZ! I HAVE A BELL SOMEWHERE!"}}),
                 {onGround({93.5F, 106}, 160)});
    placer.place(gooseOf(goods), {onGround({97.4F, 96.4F}, 150)});
    placer.place(ferrymanOf(), {onGround({98.5F, -95}, 345)});
}

} // namespace ps::demo
