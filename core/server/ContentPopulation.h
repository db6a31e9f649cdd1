#pragma once

namespace ps::content {
struct Content;
}

namespace ps::dat {
class GameData;
}

namespace ps::server {

class Population;

/// Places a server's content, and gives the number of objects. It leaves out what a server would not make: an instance
/// of an unknown class, in a cell that `data` lacks, or with an id that cannot be used, and a link child with no
/// parent.
int addContent(Population& population, const content::Content& content, const dat::GameData& data);

} // namespace ps::server
