# Dutch. Model-made, and not checked by a native speaker.

## Lists, houses and shapes

and = en
or = of
semicolon = {"; "}
row = rij { $name }
    .in = { row }
    .of = { row }
column = kolom { $name }
    .in = { column }
    .of = { column }
box = blok { $name }
    .in = { box }
    .of = { box }
box-at = het blok bij { $name }
    .in = { box-at }
    .of = { box-at }
region-at = het gebied bij { $name }
    .in = { region-at }
    .of = { region-at }
diagonal-from = de diagonaal vanaf { $name }
    .in = { diagonal-from }
    .of = { diagonal-from }
shape-diagonal = { $name } met diagonalen
shape-tall = { $name } met hoge blokken
shape-jigsaw = vormsudoku { $name }
shape-twin = tweeling { $name }
shape-samurai = samoerai { $name }
shape-grids = { $name } in { $grids } roosters

## Levels

level-easy = makkelijk
level-medium = gemiddeld
level-hard = moeilijk
level-expert = expert
level-diabolical = duivels
level-gentle = voor beginners

## Techniques

technique-full-house = Laatste vakje
technique-hidden-single = Verborgen enkeling
technique-naked-single = Naakte enkeling
technique-direct-pointing = Direct wijzen
technique-direct-claiming = Direct claimen
technique-direct-hidden-pair = Direct verborgen paar
technique-direct-hidden-triple = Direct verborgen drietal
technique-pointing = Wijzende kandidaten
technique-claiming = Claimende kandidaten
technique-naked-pair = Naakt paar
technique-hidden-pair = Verborgen paar
technique-naked-triple = Naakt drietal
technique-hidden-triple = Verborgen drietal
technique-naked-quad = Naakt viertal
technique-hidden-quad = Verborgen viertal
technique-x-wing = X-wing
technique-swordfish = Zwaardvis
technique-jellyfish = Kwal
technique-xy-wing = XY-wing
technique-xyz-wing = XYZ-wing
technique-w-wing = W-wing
technique-skyscraper = Wolkenkrabber
technique-two-string-kite = Vlieger
technique-colour-trap = Kleurenval
technique-colour-wrap = Kleurconflict
technique-unique-rectangle = Unieke rechthoek
technique-unique-loop = Unieke lus
technique-bug = Tweewaardig graf (BUG)
technique-aligned-pair = Uitsluiting door een paar
technique-aligned-triple = Uitsluiting door een drietal
technique-x-cycle = X-cyclus
technique-xy-cycle = XY-cyclus
technique-x-chain = X-keten
technique-xy-chain = XY-keten
technique-mixed-cycle = Gemengde cyclus
technique-mixed-chain = Gemengde keten
technique-nishio = Nishio
technique-cell-forcing-chain = Dwingende keten vanuit een vakje
technique-region-forcing-chain = Dwingende keten vanuit een groep
technique-dynamic-forcing-chain = Dynamische dwingende keten
technique-dynamic-forcing-chain-plus = Dynamische keten met patronen
technique-hypothesis = Hypothese
technique-nested-chain = Keten met geneste ketens
technique-nested-multiple-chain = Keten met geneste meervoudige ketens
technique-nested-dynamic-chain = Keten met geneste dynamische ketens
technique-finned-x-wing = X-wing met vin
technique-sashimi-x-wing = Sashimi-X-wing
technique-finned-swordfish = Zwaardvis met vin
technique-sashimi-swordfish = Sashimi-zwaardvis
technique-finned-jellyfish = Kwal met vin
technique-sashimi-jellyfish = Sashimi-kwal
technique-empty-rectangle = Lege rechthoek
technique-remote-pair = Paar op afstand
technique-hidden-rectangle = Verborgen rechthoek
technique-multi-colour = Meervoudig kleuren
technique-sue-de-coq = Sue de Coq
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-wing
technique-grouped-chain = Keten met groepen
technique-rule = Variantregel
technique-cage-combination = Kooicombinatie
technique-rule-of-45 = Regel van 45
technique-required-digit = Verplicht cijfer
technique-rule-case = Geval binnen een regel
technique-combined-sums = Gecombineerde sommen
technique-rule-chain = Keten door de regels

## Where to look, and what to do

cell-and-peers = { $cell } en de vakjes die het ziet
links-from = de schakels vanuit { $cell }
places-of = de plaatsen voor de { $digit }
cells-with-just = de vakjes met alleen { $digits }
cells-with-both = de vakjes met de beide cijfers { $digits }
cells-with-extras = de vakjes met meer dan twee kandidaten
digit-in = { $digit } in { $cell }
digit-from = { $digit } uit { $cells }
place = Zet { $digits }.
remove = Schrap { $digits }.

## Singles, intersections and subsets

full-house = { $cell } is het laatste lege vakje in { $house }, waar alleen de { $digit } nog ontbreekt.
hidden-single = In { $house } past de { $digit } alleen in { $cell }: { $reasons }.
hidden-single-bare = In { $house } past de { $digit } alleen in { $cell }.
clue-blocks = de { $digit } in { $clue } blokkeert { $cells }
removed-from = uit { $cells } is hij al geschrapt
naked-single = In { $cell } past alleen de { $digit }: { $reasons }.
cell-sees = het ziet { $clues }
cell-has-lost = { $digits } { $digits-count ->
        [1] is
       *[other] zijn
    } er al geschrapt
intersection = In { $house } past de { $digit } alleen in { $cells }, dus in { $other }. In de rest van
    { $other } kan hij niet staan.
full-intersection = Waar { $first } en { $second } elkaar kruisen, moeten { $cells } { $locked } krijgen.
    Daarmee zijn ze vol: andere cijfers passen er niet, en deze passen niet in de rest van de twee groepen.
digits-of = de { $digits } van { $house }
direct-intersection = In { $first } moet de { $digit } in { $second } staan. In { $third } blijft dan alleen
    { $cell } over.
naked-subset = In { $house } passen in { $cells } alleen { $digits }. Die cijfers zijn dus bezet, en passen
    in geen vakje dat ze allemaal ziet.
hidden-subset = In { $house } passen { $digits } alleen in { $cells }, dus daar is geen plaats voor een
    ander cijfer.
direct-subset = In { $house } vullen { $digits } de vakjes { $cells }. Voor de { $digit } blijft alleen
    { $cell } over.

## Patterns of one digit

fish = In { $bases } past de { $digit } alleen in { $cells }. Die liggen in { $covers }, die hun { $digit }
    dus elk daar krijgen.
finned-fish = In { $bases } past de { $digit } alleen in { $covers }, of in een vin op { $fins }. Of een vin
    is { $digit }, of die lijnen krijgen hun { $digit } van de vis. In hun andere vakjes die elke vin zien,
    past hij dus niet.
turbot = In { $first } staat de { $digit } in { $a } of { $b }; in { $second } in { $c } of { $d }. { $a }
    en { $c } liggen samen in { $link }, dus hij staat in { $b } of { $d }, en in geen vakje dat beide ziet.
empty-rectangle = In { $house } ligt de { $digit } in { $near } of { $far }. In { $line } staat hij in
    { $tip } of { $joint }, en { $joint } zou die van { $house } naar { $far } sturen. Hij past dus in geen
    ander vakje van { $far } dat { $tip } ziet.
colouring = Volg de groepen waar de { $digit } maar twee plaatsen heeft: hij staat in alle vakjes
    { $first }, of in alle vakjes { $second }.
colour-wrap = { $cells } zien elkaar, dus hun kleur is het niet.
colour-trap = In een vakje dat beide kleuren ziet, past hij niet.
multi-colouring = Volg de groepen waar de { $digit } maar twee plaatsen heeft: hij staat in { $a }, of
    anders in { $b }; en in { $c }, of anders in { $d }. { $touch } zien elkaar, dus hij staat in { $b } of
    in { $d }, en in geen vakje dat die twee kleuren ziet.

## Wings and sets

pivot = { $pivot } is { $digits }.
wing = Is het { $digits }, dan staat in { $wing } een { $common }.
wing-result = Een van { $holders } is dus { $common }, en geen vakje dat ze allemaal ziet kan dat zijn.
w-wing = { $a } en { $b } zijn elk { $digits }. In { $house } staat de { $link } in { $x }, dat { $a } ziet,
    of in { $y }, dat { $b } ziet. Een van de twee is dus { $other }, en geen vakje dat beide ziet kan dat
    zijn.
remote-pair = { $cells } zijn elk { $digits }, en elk ziet het volgende, dus de cijfers wisselen elkaar af.
    De uiteinden verschillen, en in een vakje dat beide ziet past geen van de twee.
aligned = { $cells } zien allemaal { $peers }. Voor elke invulling die geen cijfer in een groep herhaalt en
    voor die vakjes iets overlaat, geldt: { $left }.
cell-is = { $cell } is { $digits }
sue-de-coq = { $core } liggen zowel in { $first } als in { $second }. Neem daarbij { $a } in { $first } en
    { $b } in { $second }: er zijn precies genoeg cijfers voor deze vakjes, dus elk wordt gebruikt. Dat
    haalt { $x } uit de rest van { $first }, en { $y } uit de rest van { $second }.
set-is = { $name } is { $set }
almost-locked = { $sets }. Elk heeft één cijfer meer dan vakjes.
one-link = A en B kunnen niet allebei de { $link } hebben, dus een van beide heeft al zijn andere cijfers.
    In een vakje dat elke plaats van { $common } in beide ziet, past dat niet.
two-links = A en B kunnen niet allebei de { $first } hebben, en ook niet allebei de { $second }. Elk neemt
    er dus één, en al zijn andere cijfers. Zo’n cijfer verdwijnt uit een vakje dat al zijn plaatsen ziet.
three-sets = A en B kunnen niet allebei de { $first } hebben, en B en C niet allebei de { $second }. B heeft
    een van de twee, dus A of C heeft al zijn andere cijfers. In een vakje dat elke plaats van { $common }
    in A en C ziet, past dat niet.

## Uniqueness

ring = Als in { $ring } alleen { $pair } stonden, kon je die verwisselen en had de puzzel twee oplossingen.
ring-cell = Dus { $loose }, het enige vakje met andere kandidaten, is geen van beide.
ring-digit = Een van { $loose } is dus { $extras }, en geen vakje dat ze allemaal ziet kan dat zijn.
ring-naked = Een van { $loose } is dus { $extras }, en bezet samen met { $cells } de { $digits } in
    { $house }.
ring-hidden = Een van { $loose } is dus { $extras }, en in { $house } hebben de cijfers { $digits } het
    andere vakje en { $cells } nodig.
ring-locked = In { $house } moet de { $digit } in een van { $loose } staan, dus in geen van beide past het
    andere cijfer van het paar.
hidden-rectangle = In { $lines } past de { $locked } alleen in { $corner }, { $a } en { $b }. Was
    { $corner } { $other }, dan waren { $a } en { $b } { $locked }, en was { $opposite }, dat { $locked } of
    { $other } is, { $other }. De vier waren dan te verwisselen, en de puzzel had twee oplossingen.
grave = Zonder { $extras } had elk leeg vakje twee kandidaten en elk cijfer twee plaatsen per groep, en kon
    de oplossing niet uniek zijn.
grave-one = Dat is dus waar.
grave-cell = Een daarvan is dus waar.
grave-digit = Een daarvan is dus waar, en het cijfer past in geen vakje dat ze allemaal ziet.
grave-naked = Een daarvan is dus waar, en bezet samen met { $cells } de { $digits } in { $house }.
grave-locked = Een daarvan is dus waar, en het andere vakje krijgt de { $digit } van { $house }.

## Chains

chain = { $chain }. Dus { $assumption } spreekt zichzelf tegen.
braces = Van de vakjes tussen accolades heeft één het cijfer, of geen enkel.
either = Dus { $ends }, en een kandidaat die met beide botst is onwaar.
cycle = { $chain }. De cyclus geldt ook andersom: elke = erin is waar, of elke ≠ is eigenlijk een =. In een
    vakje dat voor een cijfer van elk één ziet, past dat cijfer niet.
contradiction = De aanname { $assumption } leidt tot zowel { $outcome } als { $opposite }:
both-ways = Of { $assumption } nu waar is of niet, er volgt { $outcome }:
each-digit = Welk cijfer er ook in { $cell } staat, er volgt { $outcome }:
each-place = Waar de { $digit } in { $house } ook staat, er volgt { $outcome }:
also = De laatste stap van elk geeft ook { $claims }.
with = met { $claims }
by-chain = { $line }, door deze keten:
now-intersection = de { $digit } van { $house } ligt nu in { $other }
now-hidden-pair = { $digits } zijn nu een verborgen paar in { $house }
now-naked-pair = { $cells } zijn nu een naakt paar van { $digits }
now-x-wing = de { $digit } vormt nu een X-wing in { $lines }

## Hypotheses

hypothesis = Geen beschikbare techniek leidt tot een cijfer, dus probeer { $cell }, dat { $options } is.
try = Probeer { $assumption }.
singles = Enkelingen geven { $singles }.
many-singles = Enkelingen geven { $singles } en nog { $more }.
no-digit = Dan blijft er voor { $cell } geen cijfer over, dus ga terug.
no-place = Dan heeft de { $digit } geen plaats in { $house }, dus ga terug.
split = Dan past in { $cell } alleen { $options }:
split-fails = In { $cell } past niets, dus ook { $assumption } faalt.
another-solution = Dat leidt tot een andere oplossing.
too-long = Dat volgen kost te veel pogingen om te tonen.
guess = Dit is dus een gok: zoeken vindt een oplossing met de { $guess }.
leaves = De { $guess } blijft over.

## Round the steps

puzzle-heading = Puzzel { $number }: { $status }
look-at = Kijk naar { $place }.
several-solutions = Er is meer dan één oplossing, dus geen stap steunt op uniciteit, en gokken leidt naar
    maar één ervan.
conditional = Eén oplossing volgens de regels die te lezen waren, maar de puzzel noemt er meer.
position-unsolvable = Deze stand heeft geen oplossing.
position-conflict = Deze stand heeft geen oplossing: { $count ->
        [one] { $parts } kan niet gelden.
       *[other] { $parts } kunnen niet allemaal gelden.
    }
position-culprits = Zonder { $parts } is er wel een.
grid-full = Het rooster is vol en klopt.
grid-full-conditional = Het rooster is vol en volgt de regels die te lezen waren.
no-such-step = Zo’n stap is hier niet mogelijk.
grid-key = (1) het patroon, [1] gezet, {"{-1}"} geschrapt, <1> een cijfer dat blokkeert
more-steps = En nog { $count }.
more-kinds = En nog { $count }: { $kinds }.
tip-digit = Dit zet geen cijfer. --until-digit geeft de stappen tot het volgende.
tip-kinds = --technique NAME toont één soort, en --format json alle.

## The page of steps

page-title = Sudoku, stap voor stap
page-pattern = het patroon, of een cijfer dat blokkeert
page-placed = gezet
page-removed = geschrapt
page-strong = sterke schakel: is dit onwaar, dan is dat waar
page-weak = zwakke schakel: is dit waar, dan is dat onwaar
page-keys = De toetsen ← en → gaan van stap naar stap.
page-previous = Vorige stap
page-next = Volgende stap
grid-at = Het rooster bij stap { $number }

## Subsets in one house

house-naked = Naakt: in { $cells-count ->
        [1] vakje
       *[other] de vakjes
    } { $cells } { $digits-count ->
        [1] past
       *[other] passen
    } alleen { $digits }.
house-hidden = Verborgen: { $digits } { $digits-count ->
        [1] past
       *[other] passen
    } alleen in { $cells-count ->
        [1] vakje
       *[other] de vakjes
    } { $cells }.
house-loses = { $digits } uit vakje { $cell }
house-end = Er kan niets meer weg. Wat overblijft:
house-cell = vakje
house-few-digits = Dit is niet te vullen: de vakjes { $cells } hebben samen alleen { $digits }.
house-few-cells = Dit is niet te vullen: { $digits } passen alleen in { $cells-count ->
        [1] vakje
       *[other] de vakjes
    } { $cells }.
house-question = Welke vakjes vormen een naakte of verborgen combinatie waardoor iets weg kan? Typ hun
    nummers:
house-right = Goed.
house-wrong = Fout: die vakjes vormen geen combinatie waardoor iets weg kan.

## Sheets and books

sheet-title = Sudoku
solutions = Oplossingen
contents = Inhoud
book-size = { $count } { $count ->
        [one] puzzel
       *[other] puzzels
    }
chapter-level = Niveau: { $level }
chapter-kind = { $kind }: { $level }
chapter-letters = { $name } met letters
rule-boxes = In elke rij, elke kolom en elk blok komt elk van de tekens { $symbols } precies één keer voor.
rule-regions = In elke rij, elke kolom en elk omlijnd gebied komt elk van de tekens { $symbols } precies één
    keer voor.
rule-letters = boven het rooster
rule-diagonals = Dat geldt ook voor elke grijze diagonaal.
rule-marks = Een vakje met notities bevat een daarvan.
rule-grids = Dat geldt in elk van de { $grids } roosters; een gedeeld blok hoort bij beide roosters die het
    delen.

## The game

game-title = { $shape }: nog { $blanks }
game-solved = Opgelost!
game-pencil = potlood
game-automatic = automatische notities
game-highlighting = { $digit } gemarkeerd
game-bookmark = bladwijzer
game-clash = Conflict: in { $first } en { $second } staat een { $digit }.
game-broken = Een regel is overtreden in { $cells }.
game-locked = Gegeven cijfers liggen vast.
game-no-undo = Niets ongedaan te maken.
game-no-redo = Niets opnieuw te doen.
game-no-bookmark = Nog geen bladwijzer: b zet er een.
game-bookmarked = Bladwijzer gezet: g keert hier terug.
game-restarted = Opnieuw begonnen: u maakt dat ongedaan.
game-confirm-new = Druk nog eens op n om dit spel op te slaan en een nieuw te beginnen.
game-which-digit = Typ het cijfer om te markeren, of f voor geen.
game-done = Gedaan: { $step }
game-saved = Opgeslagen in { $file }.
game-not-saved = Niet opgeslagen: { $cause }.
game-quit-anyway = Met Ctrl-C stop je zonder op te slaan.
game-too-small = Een { $shape } heeft een venster van { $needed } nodig; dit is { $actual }. Maak het
    groter, of stop met q.
hint-technique = Kijk naar { $place }. { $technique }.
hint-step = { $technique }. { $step }
hint-mistakes = Er is iets mis in { $cells }: een fout cijfer, of het goede is geschrapt.
hint-no-mistakes = Tot nu toe geen fouten.
hint-too-hard = Er is niet op tijd een hint gevonden.
hint-unsolvable = Deze puzzel heeft geen oplossing.
entry-title = Invoer, { $shape }: { $clues } { $clues ->
        [one] cijfer
       *[other] cijfers
    }
entry-none = Geen oplossing.
entry-clash = Geen oplossing: in { $first } en { $second } staat een { $digit }.
entry-one = Precies één oplossing.
entry-several = { $count } oplossingen.
entry-many = Minstens { $count } oplossingen.
entry-too-hard = Te moeilijk om meteen te zeggen.
entry-shown = Dit is nummer { $number }.
entry-mend = Verbeter eerst de cijfers.
entry-not-pasted = Niet geplakt: { $cause }.
entry-variant = Niet geplakt: het spel kan de regels van een variant niet tonen.

## The game's keys, with a semicolon between two. They are packed into lines.

keys-playing = pijltjes verplaatsen; shift selecteren; del wissen; p potlood; a autonotities; c kleur; f,
    cijfer: markeren; h hint; u terug; r opnieuw; b bladwijzer; g erheen; z herstart; s opslaan; q stoppen
keys-new = n nieuw spel
keys-entering = pijltjes verplaatsen; 0 . spatie leeg; del wissen; plak een puzzel; n volgende oplossing;
    esc verbergen; enter spelen; s opslaan; q stoppen
keys-hint = (1) patroon; [1] zetten; x1 schrappen; pgup, pgdn bladeren; esc sluiten
keys-to-technique = (h: de techniek)
keys-to-step = (h: de stap)
keys-to-move = (h: doen)
keys-letters = typ letters als hoofdletters
keys-numbers = hoofdletter A is 10

## The steps of variants

rule-at = { $sentence } Kijk naar { $cells }.
rule-with = { $sentence } Kijk naar { $cells }, met de aanwijzing { $values }.
cage-makes = De kooi van { $cells } telt op tot { $sum }, zonder herhaald cijfer.
rule-of-45 = De cijfers van { $houses } tellen op tot { $whole }, en de bekende sommen daar zijn samen
    { $caged }. Dus { $rest }.
sums-added = Tel { $added } op. Dan blijft { $rest } over.
sums-combined = Tel { $added } op, en trek { $taken } af. Dan blijft { $rest } over.
house-has-all = Elk cijfer heeft een plaats in { $house }, en door de regels zien meer vakjes elkaar.
givens = Hier geldt: { $facts }.
cells-are = { $cells } { $count ->
        [1] is
       *[other] zijn elk
    } { $digits }
cells-are-not = { $cells } { $count ->
        [1] is
       *[other] zijn
    } geen { $digits }
cells-at-least = { $cells } { $count ->
        [1] is
       *[other] zijn
    } minstens { $least }
cells-at-most = { $cells } { $count ->
        [1] is
       *[other] zijn
    } hoogstens { $most }
suppose-holds = Stel dat { $claim }.
suppose-lacks = Stel dat { $digit } niet in { $cells } staat.
case-fails = Dan voldoen geen kandidaten van de andere vakjes aan de regel.
case-forces = Dat geeft { $claims }, en dan kan de regel niet kloppen.
case-clashes = Dat geeft { $claims }, maar { $cells } zien elkaar.
digit-required = Dus { $digit } staat in { $cells }, en een vakje dat die allemaal ziet, kan het niet bevatten.
sum-range = { $sum } (van { $least } tot en met { $most })
sum-bounds = Dus { $left } moet gelijk zijn aan { $right }.
addends = De som kan alleen bestaan uit { $sets }.
ways = Met de kandidaten die over zijn, kunnen { $cells } alleen { $ways } zijn.
sets-fit-in = Met de kandidaten die over zijn, kunnen { $cells } alleen { $sets } bevatten.
by-note = volgens regel { $number }
note = Regel { $number }. { $ground }
sets-fit = Met de kandidaten die over zijn, kunnen de cijfers alleen { $sets } zijn.
digits-needed = Deze vakjes moeten { $digits } bevatten, en een vakje dat alle plaatsen van zo’n cijfer ziet,
    kan het niet bevatten.
ruled-singles = De regels en enkelingen geven { $singles }.
rules-broken = Dan laten de regels geen invulling van { $cells } toe, dus ga terug.
chapter-variants = Varianten van { $name }

## Each rule of a variant: its name, its look and its meaning

variant-antiknight = Antipaard: vakjes op een paardensprong van elkaar verschillen.
variant-antiking = Antikoning: vakjes die elkaar raken, ook met een hoek, verschillen.
variant-disjoint = Disjuncte groepen: vakjes op dezelfde plaats in hun blok verschillen.
variant-windoku = Windoku: geen cijfer herhaalt zich in een grijs venster, en ook niet in de overeenkomstige
    groepen ertussen.
variant-diagonal-plus = Diagonaal: geen cijfer herhaalt zich van linksonder naar rechtsboven.
variant-diagonal- = Diagonaal: geen cijfer herhaalt zich van linksboven naar rechtsonder.
variant-nonconsecutive = Niet opeenvolgend: buren zonder stip ertussen verschillen nooit 1.
variant-all-ratios = Alle zwarte stippen zijn gegeven: buren zonder stip hebben niet de verhouding van een
    zwarte stip, 1:2 tenzij anders vermeld.
variant-all-xv = Elke X en V is gegeven: andere buren tellen niet op tot 10 of 5.
variant-unread = Regels die de maker alleen tekende of beschreef, zijn weggelaten.
variant-odd = Oneven: in een grijze cirkel staat een oneven cijfer.
variant-even = Even: in een grijs vierkant staat een even cijfer.
variant-minimum = Minimum: een vakje met pijlen naar binnen is lager dan elke buur zonder.
variant-maximum = Maximum: een vakje met pijlen naar buiten is hoger dan elke buur zonder.
variant-row-index = Rij-index: een blauw vakje zegt in welke rij van zijn kolom het nummer van zijn eigen rij
    staat.
variant-column-index = Kolomindex: een rood vakje zegt in welke kolom van zijn rij het nummer van zijn eigen
    kolom staat.
variant-box-index = Blokindex: een groen vakje zegt op welke plaats van zijn blok het nummer van zijn eigen
    plaats staat.
variant-difference = Witte stip: de twee cijfers verschillen het getal erin, of anders 1.
variant-ratio = Zwarte stip: het ene cijfer is het andere maal het getal erin, of anders het dubbele.
variant-x = X: de twee cijfers tellen op tot 10.
variant-v = V: de twee cijfers tellen op tot 5.
variant-cage = Kooi: de cijfers binnen een stippellijn verschillen, en tellen op tot het getal in de hoek als
    dat er staat.
variant-extra = Extra gebied: geen cijfer herhaalt zich in de vakjes van één tint.
variant-quad = Kwartet: de cijfers in een cirkel staan allemaal in de vakjes eromheen.
variant-clone = Kloon: vakjes met dezelfde kleine letter bevatten hetzelfde cijfer.
variant-arrow = Pijl: de cijfers erop tellen op tot het getal in de cirkel.
variant-thermo = Thermometer: de cijfers stijgen vanaf de bol.
variant-slow-thermo = Trage thermometer: de cijfers dalen nooit vanaf de holle bol.
variant-palindrome = Palindroom: een grijze lijn leest in beide richtingen hetzelfde.
variant-between = Tussenlijn: de cijfers erop liggen strikt tussen die in de twee cirkels.
variant-lockout = Uitsluitlijn: de twee ruiten verschillen minstens { $value }, of het getal bij de eerste, en
    de cijfers op de lijn liggen buiten hun bereik.
variant-renban = Renban: op een paarse lijn staan opeenvolgende cijfers, in willekeurige volgorde.
variant-nabner = Nabner: elke twee cijfers op een gele lijn verschillen minstens 2.
variant-whisper = Fluisterlijn: buren op een groene lijn verschillen minstens { $value }, of het getal aan het
    begin ervan.
variant-region-sum = Bloksom: een blauwe lijn heeft bij elke doorgang door een blok dezelfde som.
variant-entropic = Entropische lijn: elke drie cijfers op rij op een oranje lijn zijn een laag, een middel en
    een hoog cijfer.
variant-modular = Modulaire lijn: elke drie cijfers op rij op een turquoise lijn hebben verschillende resten bij
    deling door 3.
variant-zipper = Rits: op een roze lijn hebben de paren op gelijke afstand van het midden dezelfde som, het
    middelste cijfer als dat er is.
variant-double-arrow = Dubbele pijl: de cijfers op een rode lijn hebben dezelfde som als de twee cirkels.
variant-sandwich = Sandwich: een los getal buiten het rooster is de som van de cijfers tussen de 1 en de
    { $size }.
variant-xsum = X-som: een omcirkeld getal buiten het rooster is de som van de eerste X cijfers, waarbij X het
    eerste is.
variant-skyscraper = Wolkenkrabber: een omkaderd getal buiten het rooster telt de cijfers die hoger zijn dan
    alle ervoor.
variant-little-killer = Kleine killer: een getal met een pijl is de som van die diagonaal, waarop cijfers zich
    mogen herhalen.
variant-greater-than = Groter dan: een teken tussen twee vakjes wijst naar het laagste cijfer.
variant-counting-circles = Telcirkels: een cijfer in een zwarte ring zegt hoeveel van die ringen dat cijfer
    bevatten.
variant-sum-line = Somlijn: een bruine lijn is te verdelen in stukken die elk optellen tot het getal aan het
    begin.
variant-numbered-room = Genummerde kamer: een getal in een ruit buiten het rooster is het X-de cijfer, waarbij X
    het eerste is.
variant-sum = Som: de cijfers, elk maal een eventuele factor, tellen op tot het getal.
variant-relation = Relatie: elke twee opeenvolgende cijfers voldoen aan het patroon.
variant-all-pairs = Alle paren: elke twee van de cijfers voldoen aan het patroon.
variant-regex = Patroon: de cijfers voldoen aan de reguliere expressie.
variant-automaton = Automaat: de cijfers brengen hem in een eindtoestand.
variant-either = Keuze: de regels tussen minstens één paar haakjes gelden.
variant-hidden-skyscraper = Verborgen wolkenkrabber: het getal is het eerste cijfer dat lager is dan een eerder
    cijfer.
variant-lunchbox = Broodtrommel: de cijfers verschillen, en die tussen het laagste en het hoogste tellen op tot
    het getal.
variant-count-distinct = Verschillende cijfers: het eerste vakje telt de verschillende cijfers in de rest.
variant-contains = Bevat: de vakjes bevatten elk genoemd cijfer minstens zo vaak als het genoemd is.
variant-contains-exactly = Bevat precies: de vakjes bevatten elk genoemd cijfer even vaak als het genoemd is.
variant-same-values = Dezelfde cijfers: de vakjes vormen zoveel gelijke stukken, elk met dezelfde cijfers in
    willekeurige volgorde.
variant-value-index = Waarde-index: als het tweede cijfer X is, is het X-de vakje erna gelijk aan het eerste.
variant-equality-cage = Gelijkheidskooi: de cijfers verschillen, de helft is oneven, en de helft is laag en de
    helft hoog.
variant-rellik-cage = Rellik-kooi: de cijfers verschillen, en geen keuze eruit telt op tot het getal.
variant-global-entropy = Globale entropie: elk vierkant van vier vakjes heeft een laag, een middelste en een
    hoog cijfer.
variant-global-mod = Globale resten: elk vierkant van vier vakjes heeft alle drie de resten bij deling door 3.
variant-dutch-flatmates = Nederlandse huisgenoten: elke 5 heeft een 1 direct erboven of een 9 direct eronder.
variant-antitaxicab = Anti-taxi: twee vakjes met X liggen nooit X stappen uit elkaar, rijen en kolommen samen
    geteld.
part-diagonals = Beide diagonalen
part-region = Gebied van een vormsudoku
part-region-help = Een gebied heeft elk cijfer één keer, en gebieden vervangen de blokken. Het laatste volgt
    vanzelf.

## The web page. It gets the messages that begin with `web-` at build time, so those take no arguments.

shape-killer = { $name } killer
entry-summary = { $shape }, gegeven cijfers: { $clues }
read-as = Lezen als { $shape }
taken-as = Vakjes alleen tonen geen vorm, dus dit is gelezen als { $shape }.
in-line = { $name }, regel { $line }: { $cause }
in-input = { $name }: { $cause }
rated = Niveau: { $level }. Score: { $rating }.
rated-above = Niveau: { $level }. De puzzel is te moeilijk om hier een score te krijgen.
web-title = Sudoku
web-enter = Invoeren
web-learn = Leren
web-play = Spelen
web-race = Race
web-open = Openen
web-share = Delen
web-print = Afdrukken
web-close = Sluiten
web-language = Taal
web-own-name = Nederlands
web-private = Alles gebeurt in je browser, en er wordt niets verstuurd.
web-loading = Laden…
web-working = Bezig…
web-stop = Stoppen
web-stopped = Gestopt.
web-retry = Opnieuw
web-no-engine = De oplosser kon niet starten. Laad de pagina opnieuw, of probeer een nieuwere browser.
web-not-saved = De browser weigert je werk op te slaan. Download het spel, of verwijder oude spellen onder
    Openen.
web-grid = Sudokurooster
web-blank = leeg
web-clue = gegeven
web-wrong = fout
web-marks = notities
web-digits = Cijfers
web-erase = Wissen
web-rules = Regels
web-rule-places = Waar elke regel geldt
web-enter-help = Typ, plak of sleep een puzzel.
web-enter-keys = Typ rij voor rij, met 0, een punt of een spatie voor een leeg vakje. De pijltjes verplaatsen de
    cursor.
web-letter-keys = De toets A geeft 10, B geeft 11, enzovoort.
web-show-solution = Toon oplossing
ignore-unread = Negeer de ongelezen regel
web-hide-solution = Verberg oplossing
web-next-solution = Volgende oplossing
web-paste = Plakken…
web-clear = Leegmaken
web-empty-grid = Begin een leeg rooster
web-choose = Kies een vorm…
web-paste-here = Plak een puzzel in een willekeurige vorm, of een link ernaar
web-open-text = Open dit
web-choose-file = Of kies een bestand met puzzels, of een opgeslagen spel
web-games = Je spellen
web-kept-for-good = Deze browser heeft beloofd je puzzels en spellen te bewaren tot je ze verwijdert of zijn
    gegevens wist.
web-kept-for-now = Deze browser kan je puzzels en spellen wissen: Safari doet dat na zeven dagen zonder bezoek,
    tenzij de pagina op het beginscherm staat. Download een spel of bewaar de link van een puzzel om zeker te zijn.
web-entries = Puzzels die je hebt ingevoerd
web-delete = Verwijderen
web-confirm-delete = Dit voorgoed verwijderen?
web-text = geplakte tekst
web-address = adres
web-not-opened = Dit kan niet worden geopend:
web-too-large = de pagina neemt bestanden tot 64 MB aan
web-list-puzzle = Puzzel
web-list-cut = De lijst gaat verder, maar de pagina biedt alleen deze aan.
web-link = Een link naar deze puzzel
web-one-line = De puzzel op één regel
web-copy = Kopiëren
web-copied = Gekopieerd.
web-not-copied = De browser staat dat niet toe. Selecteer de tekst en kopieer die.
web-learn-help = Voer een puzzel in, of maak er hier een, om de oplossing stap voor stap te zien.
web-learn-start = Vraag een hint, of gebruik de pijlen om hele stappen te zien.
web-step = Stap
web-steps = Stappen
web-hardest = Moeilijkste stap
web-hard-only = Verberg de makkelijke
web-hint = Hint
web-next-hint = Volgende hint
web-show-technique = Welke techniek?
web-show-step = Toon de stap
web-make-step = Doe de stap
web-play-help = Kies een niveau en begin.
web-new-puzzle = Nieuwe puzzel
web-shape = Vorm
web-level = Niveau
web-make = Maken
web-none-found = Er is geen puzzel van die vorm en dat niveau gevonden. Probeer een ander niveau.
web-time = Speeltijd
web-pencil = Potlood
web-automatic-marks = Autonotities
web-colour = Kleur
web-undo = Ongedaan
web-redo = Opnieuw
web-restart = Herstarten
web-check = Waar ging het mis?
web-take-back = Fouten terugnemen
web-download = Download dit spel
web-play-keys = De spatiebalk schakelt het potlood, en Ctrl+Z en Ctrl+Y maken ongedaan en doen opnieuw. Shift
    met de pijltjes selecteert meerdere vakjes.
web-play-letters = A geeft de automatische notities, C een kleur en H een hint.
web-race-help = Elke oplosser krijgt dezelfde puzzels op drie manieren: in één worker, in meerdere met gelijke
    delen, en in meerdere met één wachtrij.
web-race-method = Alle oplossers lopen dezelfde geschudde steekproef van hoogstens 100 puzzels door, de snelle vele
    keren, en bewijzen dat elke oplossing uniek is. Van twee lijsten komt de tweede achteraan, zodat de delen
    ongelijk zwaar zijn. De antwoorden worden eerst gecontroleerd, en wie meer dan twee seconden over één ronde
    doet is te traag. De deelnemers komen vijf keer aan de beurt, en de tabel geeft de mediaan.
web-race-over = De race is afgelopen.
web-no-list = De lijst kon niet worden geladen.
web-race-failed = De race is mislukt.
web-list = Lijst
web-workers = Workers
web-start = Starten
web-solver = Oplosser
web-one-worker = één worker
web-chunks = gelijke delen
web-queue = wachtrij
web-gpu = WebGPU
web-gpu-software = WebGPU, zonder kaart
web-per-second = Puzzels/s
web-spread = Spreiding
web-speed-up = Winst
web-too-slow = te traag
web-puzzles = Puzzels
web-timeline = Tijdlijn
web-timeline-help = Kies een rij om haar tijdlijn te zien. Daarin is elke rij een worker, elk blok een batch, en
    het percentage de tijd dat hij bezig was. Een gat is tijd voor berichten, of zonder werk.
web-solver-naive = probeert de cijfers op volgorde in het eerste lege vakje.
web-solver-mrv = gokt in het vakje met de minste kandidaten.
web-solver-deduction = redeneert eerst, en gokt pas als hij vastzit.
web-solver-simd = werkt met vectorinstructies aan veel posities tegelijk.
web-solver-sat = geeft de puzzel aan een algemene SAT-oplosser.
web-solver-bands = houdt één positie in bitvectoren.
web-solver-learning = leert van doodlopende wegen, en is bedoeld voor grote roosters.
web-solver-rules = kent kooien, lijnen en de andere regels van varianten.
web-solver-gpu = voert duizenden zoektochten uit op de grafische kaart.
race-wins = De snelste is { $name }, met meer voorsprong dan de ruis.
race-leads = De snelste is { $name }. De voorsprong op { $next } is { $percent }%, maar hun metingen verschillen
    meer dan dat.
race-ties = Deze zijn binnen de ruis samen de snelste: { $names }.
race-noise = De metingen van één deelnemer wijken tot { $percent }% naar beide kanten af. Andere tabbladen en
    programma’s geven ruis, dus vertrouw geen verschil dat binnen de spreiding valt.
race-too-good = Een versnelling boven het aantal workers betekent dat iets de ene worker heeft opgehouden.
race-crowded = Er zijn meer workers dan kernen, dus ze moesten om beurten werken.
web-set-rules = Regels maken
web-setting-help = Kies vakjes en geef ze een regel, of typ cijfers.
web-setting-keys = Spatie kiest een vakje, net als Shift met een pijl. Bij meerdere vakjes geven cijfers het getal
    van de regel, en Enter voegt hem toe. Zonder getal gaat Enter naar de keuze van de regel. Escape laat de vakjes
    los.
web-rule = Regel
web-value = Eventueel getal
web-number = Getal van de regel:
web-add-rule = Regel toevoegen
web-change-rule = Regel wijzigen
web-deselect = Keuze opheffen
web-not-added = Niet toegevoegd:
web-rule-list = Druk op een regel om hem te wijzigen
web-group-cages = Kooien en gebieden
web-group-lines = Lijnen
web-group-dots = Tussen twee vakjes
web-group-outside = Buiten het rooster
web-group-cells = Losse vakjes
web-group-whole = Het hele rooster
web-group-lists = Sommen en patronen
web-select-cages = Kies de vakjes.
web-select-lines = Kies de vakjes op volgorde, vanaf het begin.
web-select-dots = Kies twee vakjes die aan elkaar grenzen.
web-select-outside = Kies het vakje aan de rand, en dan het volgende waar de aanwijzing naar kijkt.
web-select-cells = Kies een of meer vakjes.
web-select-whole = Er zijn geen vakjes nodig.
web-select-lists = Kies de vakjes op volgorde.
web-candidates-unsure = De tijd is om, dus sommige kandidaten staan misschien in geen enkele oplossing.
web-find-spare = Wat is overbodig?
web-is-spare = overbodig
web-is-conflict = in strijd
web-pad-link = SudokuPad-link
web-no-pad = SudokuPad kan deze puzzel niet tonen.
web-puzzle-title = Titel
web-puzzle-author = Maker
estimate = Ongeveer { $count } oplossingen ({ $low } tot { $high }).
power = { $whole },{ $tenths }×10{ $power }
conflict = { $parts-count ->
        [1] Dit kan niet gelden
       *[other] Dit kan niet samen gelden
    }: { $parts }.
conflict-shape = Zelfs het lege rooster is niet te vullen.
conflict-loose = Sommige spelen misschien geen rol.
conflict-culprits = Er is een oplossing zonder { $culprits }.
spare = Een van deze kan weg, naar keuze: { $names }.
spare-none = Elk gegeven en elke regel is nodig.
