const list = (words: string): readonly string[] => words.trim().split(/\s+/);

// 128 words each: seven bits. They may change freely, since a seed is only its text.
export const ADJECTIVES = list(`
  agile amber ample azure balmy bold bonny bouncy brave breezy bright brisk bronze bubbly busy calm
  candid cheery chirpy civil classy clever cloudy copper coral cosmic cosy crafty crisp curly dainty
  dandy dapper daring dewy dizzy dreamy dusky eager early earnest easy fancy festive fiery fizzy
  fleet fluffy fond frosty fuzzy gentle giddy glad glossy golden grand happy hardy hazel hearty
  honest humble icy indigo ivory jade jaunty jazzy jolly keen kind leafy lemon lilac lively lofty
  loyal lucky lunar magic mellow merry mighty minty misty modest mossy neat nifty nimble noble olive
  peppy perky plucky polar polite proud quick quiet rapid regal rosy royal ruby rustic sandy shiny
  silky silver sleepy smart snowy snug solar spry starry steady sunny swift tidy tiny velvet vivid
  warm witty zesty`);

export const ANIMALS = list(`
  alpaca badger bat beagle beetle bison bobcat bunny camel canary cheetah chick cobra collie condor
  corgi crab crane cricket crow cub cuckoo dingo dodo dolphin donkey dove dragon duck eagle eel egret
  elk emu falcon fawn ferret finch firefly fox frog gazelle gecko gerbil gibbon giraffe goat goose
  gopher gull hamster hawk hen heron hippo hound husky ibex ibis iguana impala jackal jaguar jay
  kitten kiwi koala lamb lark lemur leopard lion lizard llama lobster lynx macaw magpie marmot
  meerkat mink mole moose moth mouse newt ocelot octopus orca osprey ostrich otter owl oyster panda
  panther parrot pelican penguin pigeon pony poodle puffin puma puppy quail rabbit raven rhino robin
  salmon seal shark sheep sloth snail sparrow squid stork swan tapir tiger toucan trout turtle walrus
  wombat zebra`);

export const PLACES = list(`
  abbey acre alley arch attic bakery barn basin bay beach bench bluff bridge brook burrow cabin cafe
  camp canal canyon cape castle cave cellar chapel circus city cliff cloud coast comet corner cottage
  court cove crater creek dale deck delta den depot desert dock dome dune farm fence ferry field
  fjord forest forge fort galaxy garden gate geyser glacier glade glen gorge grotto grove gulf hall
  hamlet haven heath hedge hill hollow hotel hut igloo inlet inn island jetty jungle kiosk lagoon
  lake lane lawn ledge lodge loft manor market marsh meadow mesa mill moon museum nest nook oasis
  ocean orbit orchard palace park path patio planet plaza pond porch prairie ranch reef ridge river
  road shore spring stream summit temple tower trail tundra tunnel valley villa wharf`);
