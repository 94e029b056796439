# Errors in French. src/errors.rs says how the messages are named.

## The input as a whole

Io = lecture impossible ({ $first })
NotText-Workbook = un classeur, un document ou une archive zip, pas du texte ; enregistrez-le en CSV ou
    décompressez-le
NotText-Pdf = un PDF, pas du texte ; copiez-en la grille sous forme de texte
NotText-RichText = du texte enrichi ; enregistrez-le en texte brut
NotText-Parquet = un fichier Parquet ; lisez-le en Python avec pandas
NotText-Utf32 = du texte en UTF-32 ; enregistrez-le en UTF-8
NotText-Picture = une image, pas du texte ; saisissez la grille
NotText-Archive = compressé deux fois, ou autrement qu’avec gzip ; décompressez-le d’abord
NotText-Binary = des données binaires, pas du texte
NotText-Numpy = un tableau NumPy ; lisez-le en Python
Undecodable = des octets qui ne sont pas en UTF-8
CompressedDataCutShort = les données compressées sont tronquées
NoPuzzle = aucune grille trouvée
SeveralPuzzles = plus d’une grille
WrongCount = cette ligne annonce { $announced } grilles, mais il y en a { $found }
LongLine = une ligne de plus de 1 Mio ; mettez chaque grille sur sa propre ligne
LongLink = un lien qui donne plus d’un million de caractères
TooMuchToHold = plus de { $first } Mio illisibles avant leur fin ; séparez les grilles par des lignes vides, ou
    écrivez du JSON Lines
LongQuote = un champ entre guillemets de plus de 1 Mio ; il manque peut-être le guillemet fermant
BadJson = JSON non valide ({ $first })
NoSuchColumn = aucune colonne ne s’appelle « { $name } »
LaterGame = la partie est au format { $found }, et cette version lit jusqu’au format { $latest }
TrimmedTabs = une feuille dont les lignes ont perdu leurs dernières tabulations, ce qui cache les lignes vides ;
    enregistrez-la en CSV
DeepNesting = des crochets imbriqués sur plus de { $first } niveaux

## Text and records that hold no puzzle

NotAPuzzle = « { $first } » n’est pas une grille ; commencez un commentaire par #
SkippedText = le texte « { $first } » est ignoré
InPlaceOfPuzzle = « { $first } » à la place d’une grille
EmptyValue = la grille est vide
NotUnderstood = « { $first } » n’est dans aucune forme lisible
Foreign-Link = un lien qui code sa grille à la façon de son site ; exportez-la de là en texte
Foreign-GameId = un identifiant de partie d’un autre programme ; exportez la grille de là en texte
Foreign-SavedGame = une partie d’un autre programme ; exportez la grille de là en texte
Foreign-Notebook = un carnet Jupyter ; copiez-en la grille sous forme de texte
Foreign-LongSide = une grille de côté supérieur à 36, qui est la limite
FieldCount = { $found } champs au lieu de { $expected }, et on ne sait donc pas lequel va dans quelle colonne
SecondGrid = une seconde grille sur cette ligne est ignorée
OtherGrids = les grilles sous « { $first } » sont ignorées
RecordWithoutPuzzle = un enregistrement sans grille
NoSuchKey = aucune grille sous la clé « { $first } »
UnclearOrientation = un tableau écrit peut-être par lignes, peut-être par colonnes ; enregistrez-le avec
    orient="values"
UnknownGameData = une partie dont les données ne sont pas des versions 1 à 5
GameWithoutData = une partie sans attribut data
OpenQuote = un guillemet jamais fermé
OpenBracket = un crochet jamais fermé ; le fichier est peut-être tronqué
OpenTag = une balise jamais fermée ; le fichier est peut-être tronqué

## Too many or too few cells

CellCount = { $found } cases au lieu de { $expected }
TwinWithoutGrids = { $first } cases au lieu de 81 ; pour un sudoku double, ajoutez grids=r1c1+r7c7 à la ligne
UnstatedSize = { $size }x{ $size } cases au lieu de 81
SmallAmongClassic = { $cells } cases au lieu de 81 ; si c’est une { $size }x{ $size }, mettez-la dans son propre
    fichier
LostZeros = { $first-error } ; si des zéros initiaux sont perdus, importez cette colonne du fichier d’origine comme
    du texte
PuzzleAsNumber = un tableur a changé la grille en nombre, « { $first } », et ses chiffres sont perdus ; importez
    cette colonne du fichier d’origine comme du texte
BadTriple = « { $first } » n’est pas la ligne, la colonne et le chiffre d’une case vide
LoneRow = une ligne de grille isolée
RowLength = une ligne de { $found } cases au lieu de { $expected }
RowCount = une grille de { $found } lignes au lieu de { $expected }
UnevenStack = { $rows } lignes de suite, qui ne font pas un nombre entier de grilles { $size }x{ $size } ; séparez
    les grilles par une ligne vide
UnclearStart = des lignes vides cachent le début de la grille ; on a supposé qu’elle commence ici

## Symbols

InCell = case { $first } : { $second-error }
NotADigit = « { $text } » n’est ni un chiffre de 1 à { $size } ni une case vide
NotASymbol = « { $text } » n’est pas l’un des symboles { $alphabet }
LetterForDigit = la lettre { $letter } là où le chiffre { $digit } était sans doute voulu
MisplacedMark = le caractère { $place } des notes est « { $text } » au lieu de { $digit } ou d’un vide
NoCustomaryAlphabet = trop peu de symboles pour une grille { $size }x{ $size }
AmbiguousZero = 0 peut être une case vide ou une valeur
NumbersFromZero = les nombres semblent partir de 0 ; écrivez-les de 1 à { $size }, ou avec un caractère chacun
TooFewLetters = seules { $found } lettres différentes sur { $size } sont données, et les autres restent inconnues
TooManyLetters = { $found } lettres différentes au lieu de { $size }
AmbiguousAlphabet = les symboles peuvent partir de 1 ou de 0
UnusableLetters = ces lettres ne peuvent pas servir de symboles

## Shapes

Shape-Size = une grille de côté { $first } ; les côtés vont de 4 à 36
Shape-FlatBox = un bloc doit avoir au moins deux lignes et deux colonnes
Shape-Region = la région { $region } a { $cells } cases au lieu de { $expected }
Shape-Overlap = il faut de 1 à 16 grilles, dans 255 lignes et colonnes, qui partagent des blocs entiers
Shape-CrowdedSamurai = les grilles des coins de ce samouraï se toucheraient ; il faut des blocs d’au moins 3x3
Puzzle-CellCount = { CellCount }
Puzzle-Digit = le chiffre { $digit } dans une grille dont les chiffres s’arrêtent à { $size }
Puzzle-SymbolCount = { $found } symboles au lieu de { $expected }
BadAnnotation = impossible de comprendre « { $first } »
BadSum = impossible de comprendre « { $first } » ; écrivez sum=0:r1c1+2*r1c2-1*r1c3, avec un facteur après chaque
    moins
StrayCell = « { $first } » est séparé de sa règle ; reliez les cases d’une règle par +, sans espace
BoxesDoNotFit = des blocs de { $rows }x{ $columns } ne vont pas dans une grille { $size }x{ $size }
MissingMap = une grille { $size }x{ $size } n’a pas de blocs, et doit donc être suivie d’un plan de ses régions
MapWithoutPuzzle = un plan de régions sans grille
MapOnItsOwnLine = un plan de régions isolé ; mettez-le sur la ligne de sa grille
InMap = dans le plan des régions, { $first-error }

## Given solutions

InSolution = dans la solution, { $first-error }
SolutionAsNumber = un tableur a changé la solution en nombre, « { $first } »
SolutionWithoutPuzzle = une solution dont la grille manque ou est tronquée
LateAnswer = la première réponse sous « { $first } » vient trop tard pour vérifier les lignes précédentes
UnpairedAnswers = les réponses sous « { $first } » ne peuvent pas être associées aux grilles
SectionOfSolutions = des solutions dans une section à part sont lues comme des grilles ; mettez chacune juste après
    sa grille
NoGridInAnswer = aucune grille dans « { $first } »
NoKeyToKeep = aucun enregistrement n’a la clé « { $name } »

## Rules

UnknownRule = la règle « { $first } » est inconnue sous cette forme
RuleApart = la règle « { $first } » est seule sur sa ligne, sans grille
Contradiction = la règle « { $first } » est à la fois vraie et fausse
BadRule = impossible de comprendre ce qui est sous « { $first } »
PartialRegions = la règle « { $first-rule } » dépend des régions, qui ne partagent pas la grille également
UnclearCages = les cases des cages peuvent être comptées depuis 0 ou 1 ; nommez-les comme r1c1
KillerWithoutCages = un killer sans ses cages
BadKiller = le texte d’un killer, mais { $first-words }
DamagedLink = le lien est abîmé ou tronqué
ShortLink = le lien court « { $name } » a besoin de son serveur ; { $data ->
        [none] ouvrez-le et donnez l’adresse longue où il mène
       *[other] ouvrez { $data } et donnez le texte qui s’y trouve
    }
UnusualGrid = sa grille n’est pas carrée, a une bordure, dépasse 16x16, ou a d’autres chiffres que de 1 à son côté
NoEnd = « { $first } » n’a pas de End
JoinedLines = des lignes de texte ISS font une seule grille jusqu’à une ligne vide ; séparez les grilles par des
    lignes vides
ItemsApart = ce texte ISS est une grille à part ; s’il va avec la précédente, écrivez aussi les chiffres de
    celle-ci en texte ISS
JigsawWithoutMap = un sudoku irrégulier sans plan de ses régions
UnreadableMap = les régions ne sont pas un plan de cette grille
Puzzle-Rule-Shape = les règles supplémentaires sont pour une seule grille, de côté 16 au plus
Puzzle-Rule-TooMany = plus de 2000 règles, ou plus de 512 cases dans l’une
Puzzle-Rule-Outside = la règle « { $first-rule } » a la case { $second }, qui est hors de la grille
Puzzle-Rule-Repeated = la règle « { $first-rule } » a deux fois { $second }
Puzzle-Rule-Needs = la règle « { $first-rule } » demande { $second-words }
Puzzle-Rule-TooLarge = la règle « { $first-rule } » a trop d’états, avec les règles précédentes
Puzzle-Rule-Word = ce n’est pas une règle de la notation sur une ligne

## What a rule needs, and what is wrong with a killer's text

no-cells = zéro case
a-cell = une case
two-cells = deux cases
two-cells-or-more = au moins deux cases
three-cells-or-more = au moins trois cases
an-even-number-of-cells = un nombre pair de cases
a-whole-diagonal = une diagonale entière
a-whole-row-or-column = une ligne ou une colonne entière
up-to-four-cells-and-their-digits = quatre cases au plus et leurs chiffres
a-bulb-of-up-to-three-cells-and-a-shaft = un cercle de trois cases au plus, et une tige
no-number = de ne pas avoir de nombre
one-number = un nombre
one-number-at-most = un nombre au plus
one-digit = un chiffre
a-sum-above-0 = une somme supérieure à 0
a-sum-from-1-to-99 = une somme de 1 à 99
digits-that-the-grid-has = des chiffres de la grille
a-number-of-runs-that-its-cells-can-be-parted-into = un nombre de tronçons qui divise celui de ses cases
a-total = un total
a-regular-expression = une expression régulière
its-states = ses états
alternatives-whose-rules-have-cells = des choix dont les règles ont des cases
a-side-of-9 = un côté de 9
a-side-of-4-9-or-16 = un côté de 4, 9 ou 16
it-should-have-81-numbers = il devrait avoir 81 nombres
it-should-have-81-characters = il devrait avoir 81 caractères
a-character-is-neither-a-sum-nor-an-arrow = un caractère n’est ni une somme ni une flèche
an-arrow-leaves-the-grid = une flèche sort de la grille
some-arrows-go-round-in-a-circle = des flèches tournent en rond

## Saved games

Newer = la partie est au format { $first }, plus récent que cette version
Damaged = la partie enregistrée est abîmée ({ $first })

## Setting

NoCells = choisissez d’abord ses cases
RegionSize = une région doit avoir { $first } cases
Direction = choisissez la case au bord, puis la suivante que regarde l’indice
Neighbours = choisissez deux cases voisines
Value = la valeur « { $first } » ne convient pas à cette règle
