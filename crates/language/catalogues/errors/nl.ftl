# Errors in Dutch. src/errors.rs says how the messages are named.

## The input as a whole

Io = lezen is mislukt ({ $first })
NotText-Workbook = een werkmap, document of zip-archief, geen tekst; sla het op als CSV of pak het uit
NotText-Pdf = een pdf, geen tekst; kopieer de puzzel eruit als tekst
NotText-RichText = opgemaakte tekst; sla die op als platte tekst
NotText-Parquet = een Parquet-bestand; lees het in Python met pandas
NotText-Utf32 = tekst in UTF-32; sla die op als UTF-8
NotText-Picture = een afbeelding, geen tekst; typ de puzzel over
NotText-Archive = twee keer ingepakt, of niet met gzip; pak het eerst uit
NotText-Binary = binaire gegevens, geen tekst
NotText-Numpy = een NumPy-array; lees die in Python
Undecodable = bytes die geen UTF-8 zijn
CompressedDataCutShort = de ingepakte gegevens zijn afgebroken
NoPuzzle = geen puzzel gevonden
SeveralPuzzles = meer dan één puzzel
WrongCount = deze regel kondigt { $announced } puzzels aan, maar er zijn er { $found }
LongLine = een regel van meer dan 1 MiB; zet elke puzzel op een eigen regel
LongLink = een link die uitgepakt meer dan een miljoen tekens heeft
TooMuchToHold = meer dan { $first } MiB die pas aan het eind te lezen zijn; zet lege regels tussen de roosters, of
    schrijf JSON Lines
LongQuote = een veld tussen aanhalingstekens van meer dan 1 MiB; misschien ontbreekt het sluitteken
BadJson = geen geldige JSON ({ $first })
NoSuchColumn = geen kolom heet ‘{ $name }’
LaterGame = het spel is opgeslagen in formaat { $found }, en deze versie leest tot en met { $latest }
TrimmedTabs = een werkblad waarvan de rijen hun laatste tabs kwijt zijn, zodat lege rijen onzichtbaar zijn; sla het
    op als CSV
DeepNesting = haakjes die meer dan { $first } diep genest zijn

## Text and records that hold no puzzle

NotAPuzzle = ‘{ $first }’ is geen puzzel; begin een opmerking met #
SkippedText = de tekst ‘{ $first }’ is overgeslagen
InPlaceOfPuzzle = ‘{ $first }’ in plaats van een puzzel
EmptyValue = de puzzel is leeg
NotUnderstood = ‘{ $first }’ heeft geen leesbare vorm
Foreign-Link = een link met de puzzel in een eigen code van de site; exporteer hem daar als tekst
Foreign-GameId = een spelcode van een ander programma; exporteer de puzzel daar als tekst
Foreign-SavedGame = een opgeslagen spel van een ander programma; exporteer de puzzel daar als tekst
Foreign-Notebook = een Jupyter-notebook; kopieer de puzzel eruit als tekst
Foreign-LongSide = een rooster met een zijde boven 36, en dat is de grens
FieldCount = { $found } velden, verwacht { $expected }, dus het is onduidelijk welk in welke kolom staat
SecondGrid = een tweede rooster op deze regel is overgeslagen
OtherGrids = de roosters onder ‘{ $first }’ zijn overgeslagen
RecordWithoutPuzzle = een record zonder puzzel
NoSuchKey = geen puzzel onder de sleutel ‘{ $first }’
UnclearOrientation = een dataframe dat per rij of per kolom geschreven kan zijn; sla het op met orient="values"
UnknownGameData = een spel met gegevens die niet van versie 1 tot 5 zijn
GameWithoutData = een spel zonder het attribuut data
OpenQuote = een aanhalingsteken dat nooit gesloten wordt
OpenBracket = een haakje dat nooit gesloten wordt; misschien is het bestand afgebroken
OpenTag = een tag die nooit gesloten wordt; misschien is het bestand afgebroken

## Too many or too few cells

CellCount = { $found } vakjes, verwacht { $expected }
TwinWithoutGrids = { $first } vakjes, verwacht 81; zet voor een tweeling grids=r1c1+r7c7 op de regel
UnstatedSize = { $size }x{ $size } vakjes, verwacht 81
SmallAmongClassic = { $cells } vakjes, verwacht 81; geef een { $size }x{ $size } een eigen bestand
LostZeros = { $first-error }; als er voorloopnullen weg zijn, importeer deze kolom van het origineel dan als tekst
PuzzleAsNumber = een spreadsheet heeft van de puzzel het getal ‘{ $first }’ gemaakt, en de cijfers zijn weg;
    importeer deze kolom van het origineel als tekst
BadTriple = ‘{ $first }’ is geen rij, kolom en cijfer van een leeg vakje
LoneRow = een losse rij van een rooster
RowLength = een rij van { $found } vakjes, verwacht { $expected }
RowCount = een rooster van { $found } rijen, verwacht { $expected }
UnevenStack = { $rows } rijen achter elkaar, die geen heel aantal roosters van { $size }x{ $size } vormen; zet een
    lege regel tussen de roosters
UnclearStart = door lege rijen is onduidelijk waar het rooster begint; aangenomen is dat het hier begint

## Symbols

InCell = vakje { $first }: { $second-error }
NotADigit = ‘{ $text }’ is geen cijfer van 1 tot { $size } en geen leeg vakje
NotASymbol = ‘{ $text }’ is niet een van de symbolen { $alphabet }
LetterForDigit = de letter { $letter } waar waarschijnlijk het cijfer { $digit } bedoeld is
MisplacedMark = teken { $place } van de notities is ‘{ $text }’, verwacht { $digit } of leeg
NoCustomaryAlphabet = te weinig symbolen voor een rooster van { $size }x{ $size }
AmbiguousZero = 0 kan leeg zijn of een waarde
NumbersFromZero = de getallen lijken bij 0 te beginnen; schrijf ze van 1 tot { $size }, of met één teken elk
TooFewLetters = er zijn maar { $found } van de { $size } letters gegeven, dus de rest is onbekend
TooManyLetters = { $found } verschillende letters, verwacht { $size }
AmbiguousAlphabet = de symbolen kunnen bij 1 of bij 0 beginnen
UnusableLetters = deze letters kunnen geen symbolen zijn

## Shapes

Shape-Size = een rooster met zijde { $first }; zijden lopen van 4 tot 36
Shape-FlatBox = een blok heeft minstens twee rijen en twee kolommen nodig
Shape-Region = gebied { $region } heeft { $cells } vakjes, verwacht { $expected }
Shape-Overlap = er mogen 1 tot 16 roosters zijn, binnen 255 rijen en kolommen, die hele blokken delen
Shape-CrowdedSamurai = de hoekroosters van deze samoerai zouden elkaar raken; er zijn blokken van minstens 3x3
    nodig
Puzzle-CellCount = { CellCount }
Puzzle-Digit = het cijfer { $digit } in een rooster waarvan de cijfers tot { $size } gaan
Puzzle-SymbolCount = { $found } symbolen, verwacht { $expected }
BadAnnotation = niet te begrijpen: ‘{ $first }’
BadSum = niet te begrijpen: ‘{ $first }’; schrijf sum=0:r1c1+2*r1c2-1*r1c3, met een factor na elke min
StrayCell = ‘{ $first }’ staat los van zijn regel; verbind de vakjes van een regel met +, zonder spatie
BoxesDoNotFit = blokken van { $rows }x{ $columns } passen niet in een rooster van { $size }x{ $size }
MissingMap = een rooster van { $size }x{ $size } heeft geen blokken, dus er moet een kaart van de gebieden op
    volgen
MapWithoutPuzzle = een kaart van gebieden zonder rooster
MapOnItsOwnLine = een losse kaart van gebieden; zet die op de regel van de puzzel
InMap = in de kaart van de gebieden: { $first-error }

## Given solutions

InSolution = in de oplossing: { $first-error }
SolutionAsNumber = een spreadsheet heeft van de oplossing het getal ‘{ $first }’ gemaakt
SolutionWithoutPuzzle = een oplossing waarvan de puzzel ontbreekt of afgebroken is
LateAnswer = het eerste antwoord onder ‘{ $first }’ komt te laat om de rijen ervoor te controleren
UnpairedAnswers = de antwoorden onder ‘{ $first }’ zijn niet aan de puzzels te koppelen
SectionOfSolutions = oplossingen in een eigen deel worden als puzzels gelezen; zet elke direct na haar puzzel
NoGridInAnswer = geen rooster in ‘{ $first }’
NoKeyToKeep = geen record heeft de sleutel ‘{ $name }’

## Rules

UnknownRule = de regel ‘{ $first }’ is in deze vorm onbekend
RuleApart = de regel ‘{ $first }’ staat op zichzelf, los van een puzzel
Contradiction = de regel ‘{ $first }’ is zowel waar als onwaar
BadRule = wat onder ‘{ $first }’ staat is niet te begrijpen
PartialRegions = de regel ‘{ $first-rule }’ gaat uit van gebieden, en die vullen het rooster niet gelijk
UnclearCages = de vakjes van de kooien kunnen vanaf 0 of 1 geteld zijn; noem ze zoals r1c1
KillerWithoutCages = een killer zonder kooien
BadKiller = de tekst van een killer, maar { $first-words }
DamagedLink = de link is beschadigd of afgebroken
ShortLink = de korte link ‘{ $name }’ heeft zijn server nodig; { $data ->
        [none] open hem en geef het lange adres waar hij heen leidt
       *[other] open { $data } en geef de tekst die daar staat
    }
UnusualGrid = het rooster is niet vierkant, heeft een rand, is groter dan 16x16, of heeft andere cijfers dan 1 tot
    de zijde
NoEnd = ‘{ $first }’ heeft geen End
JoinedLines = regels ISS-tekst zijn één puzzel tot een lege regel; zet lege regels tussen de puzzels
ItemsApart = deze ISS-tekst is een eigen puzzel; hoort hij bij het rooster ervoor, schrijf de cijfers daarvan dan
    ook als ISS-tekst
JigsawWithoutMap = een vormsudoku zonder kaart van de gebieden
UnreadableMap = de gebieden zijn geen kaart van dit rooster
Puzzle-Rule-Shape = extra regels zijn voor één rooster, met een zijde tot 16
Puzzle-Rule-TooMany = meer dan 2000 regels, of meer dan 512 vakjes in één
Puzzle-Rule-Outside = de regel ‘{ $first-rule }’ heeft het vakje { $second }, dat buiten het rooster ligt
Puzzle-Rule-Repeated = de regel ‘{ $first-rule }’ heeft { $second } twee keer
Puzzle-Rule-Needs = de regel ‘{ $first-rule }’ vereist { $second-words }
Puzzle-Rule-TooLarge = de regel ‘{ $first-rule }’ heeft te veel toestanden, samen met de regels ervoor
Puzzle-Rule-Word = geen regel in de notatie op één regel

## What a rule needs, and what is wrong with a killer's text

no-cells = geen vakjes
a-cell = een vakje
two-cells = twee vakjes
two-cells-or-more = minstens twee vakjes
three-cells-or-more = minstens drie vakjes
an-even-number-of-cells = een even aantal vakjes
a-whole-diagonal = een hele diagonaal
a-whole-row-or-column = een hele rij of kolom
up-to-four-cells-and-their-digits = hoogstens vier vakjes en hun cijfers
a-bulb-of-up-to-three-cells-and-a-shaft = een cirkel van hoogstens drie vakjes, en een steel
no-number = dat er geen getal bij staat
one-number = één getal
one-number-at-most = hoogstens één getal
one-digit = één cijfer
a-sum-above-0 = een som boven 0
a-sum-from-1-to-99 = een som van 1 tot 99
digits-that-the-grid-has = cijfers die het rooster heeft
a-number-of-runs-that-its-cells-can-be-parted-into = een aantal stukken waarin de vakjes te verdelen zijn
a-total = een totaal
a-regular-expression = een reguliere expressie
its-states = zijn toestanden
alternatives-whose-rules-have-cells = keuzes waarvan de regels vakjes hebben
a-side-of-9 = een zijde van 9
a-side-of-4-9-or-16 = een zijde van 4, 9 of 16
it-should-have-81-numbers = die moet 81 getallen hebben
it-should-have-81-characters = die moet 81 tekens hebben
a-character-is-neither-a-sum-nor-an-arrow = een teken is geen som en geen pijl
an-arrow-leaves-the-grid = een pijl verlaat het rooster
some-arrows-go-round-in-a-circle = sommige pijlen gaan in een kring

## Saved games

Newer = het spel is opgeslagen in formaat { $first }, dat nieuwer is dan deze versie
Damaged = het opgeslagen spel is beschadigd ({ $first })

## Setting

NoCells = kies eerst de vakjes
RegionSize = een gebied moet { $first } vakjes hebben
Direction = kies het vakje aan de rand, en dan het volgende waar de aanwijzing naar kijkt
Neighbours = kies twee vakjes die aan elkaar grenzen
Value = de waarde ‘{ $first }’ past niet bij deze regel
