# French. Model-made, and not checked by a native speaker.

## Lists, houses and shapes

and = et
or = ou
semicolon = {"\u00A0; "}
row = la ligne { $name }
    .in = { row }
    .of = de la ligne { $name }
column = la colonne { $name }
    .in = { column }
    .of = de la colonne { $name }
box = le bloc { $name }
    .in = { box }
    .of = du bloc { $name }
box-at = le bloc de { $name }
    .in = { box-at }
    .of = du bloc de { $name }
region-at = la région de { $name }
    .in = { region-at }
    .of = de la région de { $name }
diagonal-from = la diagonale issue de { $name }
    .in = { diagonal-from }
    .of = de la diagonale issue de { $name }
shape-diagonal = { $name } diagonal
shape-tall = { $name } à blocs verticaux
shape-jigsaw = { $name } irrégulier
shape-twin = sudoku double { $name }
shape-samurai = samouraï { $name }
shape-grids = { $name } en { $grids } grilles

## Levels

level-easy = facile
level-medium = moyen
level-hard = difficile
level-expert = expert
level-diabolical = diabolique
level-gentle = débutant

## Techniques

technique-full-house = Dernière case
technique-hidden-single = Singleton caché
technique-naked-single = Singleton nu
technique-direct-pointing = Pointage direct
technique-direct-claiming = Réduction de bloc directe
technique-direct-hidden-pair = Paire cachée directe
technique-direct-hidden-triple = Triplet caché direct
technique-pointing = Candidats pointants
technique-claiming = Réduction de bloc
technique-naked-pair = Paire nue
technique-hidden-pair = Paire cachée
technique-naked-triple = Triplet nu
technique-hidden-triple = Triplet caché
technique-naked-quad = Quadruplet nu
technique-hidden-quad = Quadruplet caché
technique-x-wing = X-wing
technique-swordfish = Espadon
technique-jellyfish = Méduse
technique-xy-wing = XY-wing
technique-xyz-wing = XYZ-wing
technique-w-wing = W-wing
technique-skyscraper = Gratte-ciel
technique-two-string-kite = Cerf-volant
technique-colour-trap = Piège de couleurs
technique-colour-wrap = Conflit de couleur
technique-unique-rectangle = Rectangle unique
technique-unique-loop = Boucle unique
technique-bug = Tombeau à deux valeurs (BUG)
technique-aligned-pair = Exclusion par paire alignée
technique-aligned-triple = Exclusion par triplet aligné
technique-x-cycle = Cycle X
technique-xy-cycle = Cycle XY
technique-x-chain = Chaîne X
technique-xy-chain = Chaîne XY
technique-mixed-cycle = Cycle mixte
technique-mixed-chain = Chaîne mixte
technique-nishio = Nishio
technique-cell-forcing-chain = Chaîne forcée de case
technique-region-forcing-chain = Chaîne forcée de zone
technique-dynamic-forcing-chain = Chaîne forcée dynamique
technique-dynamic-forcing-chain-plus = Chaîne forcée dynamique à motifs
technique-hypothesis = Hypothèse
technique-nested-chain = Chaîne à chaînes imbriquées
technique-nested-multiple-chain = Chaîne à chaînes multiples imbriquées
technique-nested-dynamic-chain = Chaîne à chaînes dynamiques imbriquées
technique-finned-x-wing = X-wing à nageoire
technique-sashimi-x-wing = X-wing sashimi
technique-finned-swordfish = Espadon à nageoire
technique-sashimi-swordfish = Espadon sashimi
technique-finned-jellyfish = Méduse à nageoire
technique-sashimi-jellyfish = Méduse sashimi
technique-empty-rectangle = Rectangle vide
technique-remote-pair = Paire éloignée
technique-hidden-rectangle = Rectangle caché
technique-multi-colour = Coloriage multiple
technique-sue-de-coq = Sue de Coq
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-wing
technique-grouped-chain = Chaîne à groupes
technique-rule = Règle de la variante
technique-cage-combination = Combinaison de cage
technique-rule-of-45 = Règle des 45
technique-required-digit = Chiffre obligé
technique-rule-case = Cas au sein d’une règle
technique-combined-sums = Sommes combinées
technique-rule-chain = Chaîne par les règles

## Where to look, and what to do

cell-and-peers = { $cell } et les cases qu’elle voit
links-from = les liens qui partent de { $cell }
places-of = les places du { $digit }
cells-with-just = les cases qui n’admettent que { $digits }
cells-with-both = les cases qui admettent à la fois { $digits }
cells-with-extras = les cases qui ont plus de deux candidats
digit-in = { $digit } en { $cell }
digit-from = { $digit } de { $cells }
place = Placez { $digits }.
remove = Retirez { $digits }.

## Singles, intersections and subsets

full-house = { $cell } est la dernière case vide { $house-of }, où ne manque que le { $digit }.
hidden-single = Dans { $house }, le { $digit } ne peut aller qu’en { $cell } : { $reasons }.
hidden-single-bare = Dans { $house }, le { $digit } ne peut aller qu’en { $cell }.
clue-blocks = le { $digit } en { $clue } bloque { $cells }
removed-from = il a été retiré de { $cells }
naked-single = { $cell } ne peut contenir que le { $digit } : { $reasons }.
cell-sees = elle voit { $clues }
cell-has-lost = elle a perdu { $digits }
intersection = Dans { $house }, le { $digit } ne peut aller qu’en { $cells }, donc dans { $other } : le
    reste { $other-of } ne peut pas le contenir.
full-intersection = Au croisement { $first-of } et { $second-of }, { $cells } doivent recevoir { $locked }.
    Cela les remplit : elles n’admettent aucun autre chiffre, et le reste des deux zones n’admet pas
    ceux-là.
digits-of = { $digits-count ->
        [1] le
       *[other] les
    } { $digits } { $house-of }
direct-intersection = Dans { $first }, le { $digit } doit être dans { $second }. Il ne lui reste alors que
    { $cell } dans { $third }.
naked-subset = Dans { $house }, { $cells } n’admettent que { $digits }. Elles prennent donc ces chiffres,
    qu’aucune case qui les voit toutes ne peut contenir.
hidden-subset = Dans { $house }, { $digits } ne peuvent aller qu’en { $cells } : ces cases n’ont de place
    pour aucun autre chiffre.
direct-subset = Dans { $house }, { $digits } occupent { $cells }. Il ne reste au { $digit } que { $cell }.

## Patterns of one digit

fish = Dans { $bases }, le { $digit } ne peut aller qu’en { $cells }. Ces cases sont dans { $covers }, qui
    doivent chacune y prendre leur { $digit }.
finned-fish = Dans { $bases }, le { $digit } ne peut aller que dans { $covers }, ou dans une nageoire en
    { $fins }. Soit une nageoire vaut { $digit }, soit ces rangées prennent leur { $digit } dans le
    poisson : leurs autres cases qui voient toutes les nageoires ne peuvent pas le contenir.
turbot = Dans { $first }, le { $digit } est en { $a } ou { $b } ; dans { $second }, en { $c } ou { $d }.
    { $a } et { $c } sont dans { $link } : il est donc en { $b } ou { $d }, et dans aucune case qui voit les
    deux.
empty-rectangle = Dans { $house }, le { $digit } est dans { $near } ou { $far }. Dans { $line }, il est en
    { $tip } ou { $joint }, et { $joint } enverrait celui { $house-of } dans { $far }. Aucune autre case
    { $far-of } qui voit { $tip } ne peut donc le contenir.
colouring = En suivant les zones où le { $digit } n’a que deux places, il est soit dans toutes les cases
    { $first }, soit dans toutes les cases { $second }.
colour-wrap = { $cells } se voient : ce n’est donc pas leur couleur.
colour-trap = Une case qui voit les deux couleurs ne peut pas le contenir.
multi-colouring = En suivant les zones où le { $digit } n’a que deux places, il est en { $a }, sinon en
    { $b } ; et il est en { $c }, sinon en { $d }. { $touch } se voient : il est donc en { $b } ou en
    { $d }, et dans aucune case qui voit ces deux couleurs.

## Wings and sets

pivot = { $pivot } vaut { $digits }.
wing = Si c’est { $digits }, { $wing } vaut { $common }.
wing-result = L’une des cases { $holders } vaut donc { $common }, et aucune case qui les voit toutes ne le
    peut.
w-wing = { $a } et { $b } valent chacune { $digits }. Dans { $house }, le { $link } est en { $x }, qui voit
    { $a }, ou en { $y }, qui voit { $b }. L’une des deux vaut donc { $other }, et aucune case qui voit les
    deux ne le peut.
remote-pair = { $cells } valent chacune { $digits }, et chacune voit la suivante : les deux chiffres
    alternent. Les extrémités diffèrent, et une case qui voit les deux n’admet ni l’un ni l’autre.
aligned = { $cells } voient toutes { $peers }. De quelque façon qu’on les remplisse sans répéter de chiffre
    dans une zone et sans vider celles-là, { $left }.
cell-is = { $cell } vaut { $digits }
sue-de-coq = { $core } sont à la fois dans { $first } et dans { $second }. Ajoutez-y { $a } dans { $first }
    et { $b } dans { $second } : il y a juste assez de chiffres pour remplir ces cases, et chacun sert. Cela
    retire { $x } du reste { $first-of }, et { $y } du reste { $second-of }.
set-is = { $name } est { $set }
almost-locked = { $sets }. Chacun a un chiffre de plus que de cases.
one-link = A et B ne peuvent pas contenir tous deux le { $link } : l’un d’eux contient donc tous ses autres
    chiffres. Une case qui voit toutes les places de { $common } dans les deux ne peut pas le contenir.
two-links = A et B ne peuvent contenir tous deux ni le { $first }, ni le { $second }. Chacun prend donc l’un
    des deux, et tous ses autres chiffres. Chacun de ces chiffres quitte une case qui voit toutes ses
    places.
three-sets = A et B ne peuvent pas contenir tous deux le { $first }, ni B et C le { $second }. B contient
    l’un des deux : A ou C contient donc tous ses autres chiffres. Une case qui voit toutes les places de
    { $common } dans A et C ne peut pas le contenir.

## Uniqueness

ring = Si { $ring } ne contenaient que { $pair }, on pourrait les échanger et la grille aurait deux
    solutions.
ring-cell = { $loose }, la seule à avoir d’autres candidats, ne vaut donc ni l’un ni l’autre.
ring-digit = L’une des cases { $loose } vaut donc { $extras }, et aucune case qui les voit toutes ne le
    peut.
ring-naked = L’une des cases { $loose } vaut donc { $extras }, et avec { $cells } elle prend { $digits }
    dans { $house }.
ring-hidden = L’une des cases { $loose } vaut donc { $extras }, et dans { $house } les chiffres { $digits }
    ont besoin de l’autre et de { $cells }.
ring-locked = Dans { $house }, le { $digit } doit être dans l’une des cases { $loose } : aucune ne peut
    contenir l’autre chiffre de la paire.
hidden-rectangle = Dans { $lines }, le { $locked } ne peut aller qu’en { $corner }, { $a } et { $b }. Si
    { $corner } valait { $other }, { $a } et { $b } vaudraient { $locked }, et { $opposite }, qui vaut
    { $locked } ou { $other }, vaudrait { $other }. On pourrait alors échanger les quatre, et la grille
    aurait deux solutions.
grave = Sans { $extras }, chaque case vide aurait deux candidats et chaque chiffre deux places par zone, et
    la solution ne pourrait pas être unique.
grave-one = C’est donc vrai.
grave-cell = L’un d’eux est donc vrai.
grave-digit = L’un d’eux est donc vrai, ce qui l’exclut de toute case qui les voit tous.
grave-naked = L’un d’eux est donc vrai, et avec { $cells } il prend { $digits } dans { $house }.
grave-locked = L’un d’eux est donc vrai, et l’autre case prend le { $digit } { $house-of }.

## Chains

chain = { $chain }. Donc { $assumption } se contredit.
braces = Des cases entre accolades, une contient le chiffre, ou aucune.
either = Donc { $ends }, et un candidat en conflit avec les deux est faux.
cycle = { $chain }. Le cycle vaut aussi à l’envers : soit tous ses = sont vrais, soit chaque ≠ est en fait
    un =. Une case qui en voit un de chaque pour un chiffre ne peut pas le contenir.
contradiction = Supposer { $assumption } mène à la fois à { $outcome } et à { $opposite } :
both-ways = Que { $assumption } soit vrai ou non, il s’ensuit que { $outcome } :
each-digit = Quel que soit le chiffre de { $cell }, il s’ensuit que { $outcome } :
each-place = Où que soit le { $digit } dans { $house }, il s’ensuit que { $outcome } :
also = La dernière étape de chacune donne aussi { $claims }.
with = avec { $claims }
by-chain = { $line }, par cette chaîne :
now-intersection = le { $digit } { $house-of } est désormais dans { $other }
now-hidden-pair = { $digits } forment désormais une paire cachée dans { $house }
now-naked-pair = { $cells } forment désormais une paire nue de { $digits }
now-x-wing = le { $digit } forme désormais un X-wing dans { $lines }

## Hypotheses

hypothesis = Aucune technique disponible ne mène à un chiffre : essayons { $cell }, qui vaut { $options }.
try = Essayez { $assumption }.
singles = Les singletons donnent { $singles }.
many-singles = Les singletons donnent { $singles } et { $more } autres.
no-digit = Alors { $cell } n’a plus de chiffre : revenez en arrière.
no-place = Alors le { $digit } n’a plus de place dans { $house } : revenez en arrière.
split = Alors { $cell } vaut { $options } :
split-fails = Rien ne convient en { $cell } : { $assumption } échoue donc aussi.
another-solution = Cela mène à une autre solution.
too-long = Il faudrait trop d’essais pour le montrer.
guess = C’est donc une supposition : une recherche trouve une solution avec le { $guess }.
leaves = Il reste le { $guess }.

## Round the steps

puzzle-heading = Grille { $number } : { $status }
look-at = Regardez { $place }.
several-solutions = Il y a plusieurs solutions : aucune étape ne suppose l’unicité, et les suppositions ne
    mènent qu’à l’une d’elles.
conditional = Une seule solution selon les règles qui ont pu être lues, mais la grille en énonce d’autres.
position-unsolvable = Cette position n’a pas de solution.
position-conflict = Cette position n’a pas de solution : { $count ->
        [one] { $parts } est impossible.
       *[other] { $parts } sont incompatibles.
    }
position-culprits = Sans { $parts }, elle en a une.
grid-full = La grille est complète et correcte.
grid-full-conditional = La grille est complète et respecte les règles qui ont pu être lues.
no-such-step = Aucune étape de ce genre n’est possible ici.
grid-key = (1) le motif, [1] placé, {"{-1}"} retiré, <1> un chiffre qui bloque
more-steps = Et { $count } { $count ->
        [one] autre
       *[other] autres
    }.
more-kinds = Et { $count } { $count ->
        [one] autre
       *[other] autres
    } : { $kinds }.
tip-digit = Cette étape ne place aucun chiffre. --until-digit donne les étapes jusqu’au prochain.
tip-kinds = --technique NAME en donne une sorte, et --format json toutes.

## The page of steps

page-title = Le sudoku pas à pas
page-pattern = le motif, ou un chiffre qui bloque
page-placed = placé
page-removed = retiré
page-strong = lien fort : si ceci est faux, cela est vrai
page-weak = lien faible : si ceci est vrai, cela est faux
page-keys = Les touches ← et → passent d’une étape à l’autre.
page-previous = Étape précédente
page-next = Étape suivante
grid-at = La grille à l’étape { $number }

## Subsets in one house

house-naked = Groupe nu : { $cells-count ->
        [1] la case
       *[other] les cases
    } { $cells } { $cells-count ->
        [1] n’admet
       *[other] n’admettent
    } que { $digits }.
house-hidden = Groupe caché : { $digits } ne { $digits-count ->
        [1] va
       *[other] vont
    } que dans { $cells-count ->
        [1] la case
       *[other] les cases
    } { $cells }.
house-loses = { $digits } de la case { $cell }
house-end = On ne peut plus rien éliminer. Il reste :
house-cell = case
house-few-digits = Impossible à remplir : les cases { $cells } n’ont à elles toutes que { $digits }.
house-few-cells = Impossible à remplir : { $digits } ne vont que dans { $cells-count ->
        [1] la case
       *[other] les cases
    } { $cells }.
house-question = Quelles cases forment un groupe nu ou caché qui retire quelque chose ? Tapez leurs
    numéros :
house-right = Correct.
house-wrong = Faux : ces cases ne forment aucun groupe qui retire quelque chose.

## Sheets and books

sheet-title = Sudoku
solutions = Solutions
contents = Table des matières
book-size = { $count } { $count ->
        [one] grille
       *[other] grilles
    }
chapter-level = Niveau : { $level }
chapter-kind = { $kind } : { $level }
chapter-letters = { $name } en lettres
rule-boxes = Chaque ligne, colonne et bloc contient une fois chacun des symboles { $symbols }.
rule-regions = Chaque ligne, colonne et région délimitée en gras contient une fois chacun des symboles
    { $symbols }.
rule-letters = placés au-dessus de la grille
rule-diagonals = De même pour chaque diagonale grisée.
rule-marks = Une case qui a des notes contient l’une d’elles.
rule-grids = Cela vaut dans chacune des { $grids } grilles ; un bloc commun appartient aux deux grilles qui
    le partagent.

## The game

game-title = { $shape } : encore { $blanks } { $blanks ->
        [one] case
       *[other] cases
    }
game-solved = Résolu !
game-pencil = crayon
game-automatic = notes automatiques
game-highlighting = { $digit } en surbrillance
game-bookmark = signet
game-clash = Conflit : { $first } et { $second } contiennent le { $digit }.
game-broken = Une règle est enfreinte en { $cells }.
game-locked = Les chiffres donnés sont fixes.
game-no-undo = Rien à annuler.
game-no-redo = Rien à refaire.
game-no-bookmark = Pas encore de signet : b en pose un.
game-bookmarked = Signet posé : g ramène ici.
game-restarted = Recommencé : u annule cela.
game-confirm-new = Appuyez encore sur n pour enregistrer cette partie et en commencer une autre.
game-which-digit = Tapez le chiffre à surligner, ou f pour aucun.
game-done = Fait : { $step }
game-saved = Enregistré dans { $file }.
game-not-saved = Non enregistré : { $cause }.
game-quit-anyway = Ctrl-C quitte quand même.
game-too-small = Un { $shape } demande une fenêtre de { $needed } ; celle-ci fait { $actual }.
    Agrandissez-la, ou quittez par q.
hint-technique = Regardez { $place }. { $technique }.
hint-step = { $technique }. { $step }
hint-mistakes = Erreur en { $cells } : un mauvais chiffre, ou le bon écarté.
hint-no-mistakes = Aucune erreur jusqu’ici.
hint-too-hard = Aucun indice n’a été trouvé à temps.
hint-unsolvable = Cette grille n’a pas de solution.
entry-title = Saisie, { $shape } : { $clues } { $clues ->
        [one] chiffre
       *[other] chiffres
    }
entry-none = Pas de solution.
entry-clash = Pas de solution : { $first } et { $second } contiennent le { $digit }.
entry-one = Exactement une solution.
entry-several = { $count } solutions.
entry-many = Au moins { $count } solutions.
entry-too-hard = Trop difficile pour le dire tout de suite.
entry-shown = Voici la solution n° { $number }.
entry-mend = Corrigez d’abord les chiffres.
entry-not-pasted = Non collé : { $cause }.
entry-variant = Non collé : le jeu ne peut pas afficher les règles d’une variante.

## The game's keys, with a semicolon between two. They are packed into lines.

keys-playing = flèches déplacer; Maj sélectionner; Suppr effacer; p crayon; a notes auto; c couleur; f,
    chiffre: surligner; h indice; u annuler; r refaire; b signet; g y aller; z recommencer; s enregistrer; q
    quitter
keys-new = n nouvelle partie
keys-entering = flèches déplacer; 0 . espace vide; Suppr effacer; collez une grille; n solution suivante;
    Échap la cacher; Entrée jouer; s enregistrer; q quitter
keys-hint = (1) motif; [1] placer; x1 retirer; pgup, pgdn défiler; Échap fermer
keys-to-technique = (h : la technique)
keys-to-step = (h : l’étape)
keys-to-move = (h : l’appliquer)
keys-letters = lettres en majuscules
keys-numbers = A majuscule vaut 10

## The steps of variants

rule-at = { $sentence } Regardez { $cells }.
rule-with = { $sentence } Regardez { $cells }, avec l’indice { $values }.
cage-makes = La cage de { $cells } totalise { $sum }, sans chiffre répété.
rule-of-45 = Les chiffres { $houses-of } totalisent { $whole }, et les sommes connues y font { $caged }. Donc
    { $rest }.
sums-added = Additionnez { $added }. Il reste { $rest }.
sums-combined = Additionnez { $added }, puis retranchez { $taken }. Il reste { $rest }.
house-has-all = Chaque chiffre a sa place dans { $house }, et les règles font que davantage de cases se voient.
givens = Ici, { $facts }.
cells-are = { $cells } { $count ->
        [1] vaut
       *[other] valent chacune
    } { $digits }
cells-are-not = { $cells } { $count ->
        [1] ne vaut
       *[other] ne valent
    } pas { $digits }
cells-at-least = { $cells } { $count ->
        [1] vaut
       *[other] valent
    } au moins { $least }
cells-at-most = { $cells } { $count ->
        [1] vaut
       *[other] valent
    } au plus { $most }
suppose-holds = Supposons que { $claim }.
suppose-lacks = Supposons que le { $digit } ne soit pas en { $cells }.
case-fails = Aucun candidat des autres cases ne respecte alors la règle.
case-forces = Cela donne { $claims }, et la règle ne peut alors pas être respectée.
case-clashes = Cela donne { $claims }, mais { $cells } se voient.
digit-required = Le { $digit } est donc en { $cells }, et une case qui les voit toutes ne peut pas le contenir.
sum-range = { $sum } (de { $least } à { $most })
sum-bounds = Donc { $left } doit valoir { $right }.
addends = La somme ne peut être faite que de { $sets }.
ways = Avec les candidats restants, { $cells } ne peuvent valoir que { $ways }.
sets-fit-in = Avec les candidats restants, { $cells } ne peuvent contenir que { $sets }.
by-note = par la règle { $number }
note = Règle { $number }. { $ground }
sets-fit = Avec les candidats restants, les chiffres ne peuvent être que { $sets }.
digits-needed = Ces cases doivent contenir { $digits }, et une case qui voit toutes les places d’un tel chiffre
    ne peut pas le contenir.
ruled-singles = Les règles et les singletons donnent { $singles }.
rules-broken = Alors les règles ne permettent plus de remplir { $cells } : revenez en arrière.
chapter-variants = Variantes { $name }

## Each rule of a variant: its name, its look and its meaning

variant-antiknight = Anti-cavalier : deux cases à un saut de cavalier diffèrent.
variant-antiking = Anti-roi : deux cases qui se touchent, même par un coin, diffèrent.
variant-disjoint = Groupes disjoints : les cases à la même place de leur bloc diffèrent.
variant-windoku = Windoku : aucun chiffre ne se répète dans une fenêtre grisée, ni dans les groupes analogues
    entre les fenêtres.
variant-diagonal-plus = Diagonale : aucun chiffre ne se répète du coin en bas à gauche au coin en haut à droite.
variant-diagonal- = Diagonale : aucun chiffre ne se répète du coin en haut à gauche au coin en bas à droite.
variant-nonconsecutive = Non consécutif : deux voisines sans point entre elles ne diffèrent jamais de 1.
variant-all-ratios = Tous les points noirs sont donnés : deux voisines sans point n’ont pas le rapport d’un
    point noir, soit 1:2 sauf indication.
variant-all-xv = Tous les X et V sont donnés : les autres voisines ne totalisent ni 10 ni 5.
variant-unread = Toute règle seulement dessinée ou décrite par l’auteur est omise.
variant-odd = Impair : un rond gris contient un chiffre impair.
variant-even = Pair : un carré gris contient un chiffre pair.
variant-minimum = Minimum : une case aux flèches rentrantes est inférieure à chaque voisine qui n’en a pas.
variant-maximum = Maximum : une case aux flèches sortantes est supérieure à chaque voisine qui n’en a pas.
variant-row-index = Index de ligne : une case bleue indique à quelle ligne de sa colonne figure le numéro de sa
    propre ligne.
variant-column-index = Index de colonne : une case rouge indique à quelle colonne de sa ligne figure le numéro
    de sa propre colonne.
variant-box-index = Index de bloc : une case verte indique à quelle place de son bloc figure le numéro de sa
    propre place.
variant-difference = Point blanc : ses deux chiffres diffèrent du nombre indiqué, ou sinon de 1.
variant-ratio = Point noir : un chiffre vaut l’autre multiplié par le nombre indiqué, ou sinon son double.
variant-x = X : ses deux chiffres totalisent 10.
variant-v = V : ses deux chiffres totalisent 5.
variant-cage = Cage : les chiffres d’un contour en pointillé diffèrent, et totalisent le nombre du coin s’il y
    en a un.
variant-extra = Région supplémentaire : aucun chiffre ne se répète dans les cases d’une même teinte.
variant-quad = Quadruple : les chiffres d’un cercle figurent tous dans les cases qui l’entourent.
variant-clone = Clone : les cases qui portent la même petite lettre contiennent le même chiffre.
variant-arrow = Flèche : ses chiffres totalisent le nombre de son cercle.
variant-thermo = Thermomètre : les chiffres croissent depuis le réservoir.
variant-slow-thermo = Thermomètre lent : les chiffres ne décroissent jamais depuis son réservoir creux.
variant-palindrome = Palindrome : une ligne grise se lit de même dans les deux sens.
variant-between = Ligne d’intervalle : ses chiffres sont strictement entre ceux des deux cercles.
variant-lockout = Ligne d’exclusion : les deux losanges diffèrent d’au moins { $value }, ou du nombre indiqué au
    premier, et les chiffres de la ligne sont hors de leur intervalle.
variant-renban = Renban : une ligne violette contient des chiffres consécutifs, dans un ordre quelconque.
variant-nabner = Nabner : deux chiffres quelconques d’une ligne jaune diffèrent d’au moins 2.
variant-whisper = Murmure : deux voisines d’une ligne verte diffèrent d’au moins { $value }, ou du nombre
    inscrit à son début.
variant-region-sum = Somme par bloc : une ligne bleue a la même somme à chaque traversée d’un bloc.
variant-entropic = Ligne entropique : trois chiffres de suite sur une ligne orange sont un petit, un moyen et un
    grand.
variant-modular = Ligne modulaire : trois chiffres de suite sur une ligne turquoise ont des restes différents
    par 3.
variant-zipper = Fermeture éclair : sur une ligne rose, les paires à égale distance du milieu ont la même somme,
    qui est le chiffre du milieu s’il existe.
variant-double-arrow = Double flèche : les chiffres d’une ligne rouge ont la même somme que ses deux cercles.
variant-sandwich = Sandwich : un nombre simple à l’extérieur est la somme des chiffres situés entre le 1 et le
    { $size }.
variant-xsum = Somme X : un nombre cerclé à l’extérieur est la somme des X premiers chiffres, X étant le
    premier.
variant-skyscraper = Gratte-ciel : un nombre encadré à l’extérieur compte les chiffres plus grands que tous les
    précédents.
variant-little-killer = Petit killer : un nombre fléché est la somme de cette diagonale, où les chiffres peuvent
    se répéter.
variant-greater-than = Plus grand que : un signe entre deux cases pointe vers le plus petit chiffre.
variant-counting-circles = Cercles compteurs : un chiffre dans un anneau noir dit combien de ces anneaux le
    contiennent.
variant-sum-line = Ligne de sommes : une ligne brune se découpe en tronçons qui totalisent chacun le nombre à
    son début.
variant-numbered-room = Chambre numérotée : un nombre dans un losange à l’extérieur est le X-ième chiffre, X
    étant le premier.
variant-sum = Somme : les chiffres, multipliés par leur éventuel facteur, totalisent le nombre.
variant-relation = Relation : deux chiffres successifs suivent toujours le motif.
variant-all-pairs = Toutes les paires : deux chiffres quelconques suivent le motif.
variant-regex = Motif : les chiffres suivent l’expression régulière.
variant-automaton = Automate : les chiffres le mènent à un état final.
variant-either = Choix : les règles d’au moins une paire de parenthèses sont respectées.
variant-hidden-skyscraper = Gratte-ciel caché : le nombre est le premier chiffre plus petit qu’un précédent.
variant-lunchbox = Panier-repas : les chiffres diffèrent, et ceux placés entre le plus petit et le plus grand
    totalisent le nombre.
variant-count-distinct = Chiffres distincts : la première case compte les chiffres distincts des autres.
variant-contains = Contient : les cases contiennent chaque chiffre cité au moins autant de fois qu’il est cité.
variant-contains-exactly = Contient exactement : les cases contiennent chaque chiffre cité autant de fois qu’il
    est cité.
variant-same-values = Mêmes chiffres : les cases forment ce nombre de tronçons égaux, qui ont les mêmes chiffres
    dans un ordre quelconque.
variant-value-index = Index de valeur : si le deuxième chiffre est X, la X-ième case après lui est égale à la
    première.
variant-equality-cage = Cage d’égalité : les chiffres diffèrent, la moitié sont impairs, et une moitié sont
    petits et l’autre grands.
variant-rellik-cage = Cage rellik : les chiffres diffèrent, et aucun choix d’entre eux ne totalise le nombre.
variant-global-entropy = Entropie globale : chaque carré de quatre cases a un chiffre petit, un moyen et un
    grand.
variant-global-mod = Restes globaux : chaque carré de quatre cases a les trois restes par 3.
variant-dutch-flatmates = Colocataires hollandais : chaque 5 a un 1 juste au-dessus ou un 9 juste au-dessous.
variant-antitaxicab = Anti-taxi : deux cases qui contiennent X ne sont jamais à X pas l’une de l’autre, lignes
    et colonnes comptées.
part-diagonals = Les deux diagonales
part-region = Région irrégulière
part-region-help = Une région contient chaque chiffre une fois, et les régions remplacent les blocs. La dernière se
    dessine seule.

## The web page. It gets the messages that begin with `web-` at build time, so those take no arguments.

shape-killer = { $name } killer
entry-summary = { $shape }, chiffres donnés : { $clues }
read-as = Lire comme { $shape }
taken-as = Les cases seules n’indiquent pas la forme : la grille a été lue comme { $shape }.
in-line = { $name }, ligne { $line } : { $cause }
in-input = { $name } : { $cause }
rated = Niveau : { $level }. Cote : { $rating }.
rated-above = Niveau : { $level }. La grille est trop difficile pour être cotée ici.
web-title = Sudoku
web-enter = Saisir
web-learn = Apprendre
web-play = Jouer
web-race = Course
web-open = Ouvrir
web-share = Partager
web-print = Imprimer
web-close = Fermer
web-language = Langue
web-own-name = Français
web-private = Tout se passe dans votre navigateur, et rien n’est envoyé.
web-loading = Chargement…
web-working = Calcul en cours…
web-stop = Arrêter
web-stopped = Arrêté.
web-retry = Réessayer
web-no-engine = Le solveur n’a pas pu démarrer. Rechargez la page, ou essayez un navigateur plus récent.
web-not-saved = Le navigateur refuse d’enregistrer votre travail. Téléchargez la partie, ou supprimez-en
    d’anciennes dans Ouvrir.
web-grid = Grille de sudoku
web-blank = vide
web-clue = chiffre donné
web-wrong = faux
web-marks = notes
web-digits = Chiffres
web-erase = Effacer
web-rules = Règles
web-rule-places = Où s’applique chaque règle
web-enter-help = Saisissez, collez ou déposez une grille.
web-enter-keys = Saisissez ligne par ligne, avec 0, un point ou une espace pour une case vide. Les flèches
    déplacent le curseur.
web-letter-keys = La touche A donne 10, B donne 11, et ainsi de suite.
web-show-solution = Voir la solution
ignore-unread = Ignorer la règle non lue
web-hide-solution = Cacher la solution
web-next-solution = Solution suivante
web-paste = Coller…
web-clear = Vider
web-empty-grid = Commencer une grille vide
web-choose = Choisir une forme…
web-paste-here = Collez une grille sous n’importe quelle forme, ou son lien
web-open-text = Ouvrir ce texte
web-choose-file = Ou choisissez un fichier de grilles, ou une partie enregistrée
web-games = Vos parties
web-kept-for-good = Ce navigateur a promis de garder vos grilles et vos parties jusqu’à ce que vous les supprimiez
    ou effaciez ses données.
web-kept-for-now = Ce navigateur peut supprimer vos grilles et vos parties : Safari le fait après sept jours sans
    visite, sauf si la page est sur l’écran d’accueil. Par sûreté, téléchargez la partie ou gardez le lien de la
    grille.
web-entries = Grilles que vous avez saisies
web-delete = Supprimer
web-confirm-delete = Supprimer définitivement ?
web-text = texte collé
web-address = adresse
web-not-opened = Impossible d’ouvrir ceci :
web-too-large = la page accepte des fichiers de 64 Mo au plus
web-list-puzzle = Grille
web-list-cut = La liste continue, mais la page ne propose que ces grilles.
web-link = Un lien vers cette grille
web-one-line = La grille sur une ligne
web-copy = Copier
web-copied = Copié.
web-not-copied = Le navigateur l’interdit. Sélectionnez le texte et copiez-le.
web-learn-help = Saisissez une grille, ou créez-en une ici, pour la voir résolue pas à pas.
web-learn-start = Demandez un indice, ou utilisez les flèches pour voir les étapes entières.
web-step = Étape
web-steps = Étapes
web-hardest = Étape la plus dure
web-hard-only = Cacher les faciles
web-hint = Indice
web-next-hint = Indice suivant
web-show-technique = Quelle technique ?
web-show-step = Voir l’étape
web-make-step = Appliquer l’étape
web-play-help = Choisissez un niveau, et commencez.
web-new-puzzle = Nouvelle grille
web-shape = Forme
web-level = Niveau
web-make = Créer
web-none-found = Aucune grille de cette forme et de ce niveau n’a été trouvée. Essayez un autre niveau.
web-time = Temps de jeu
web-pencil = Crayon
web-automatic-marks = Notes auto
web-colour = Couleur
web-undo = Annuler
web-redo = Rétablir
web-restart = Recommencer
web-check = Où est mon erreur ?
web-take-back = Annuler les erreurs
web-download = Télécharger cette partie
web-play-keys = Espace active le crayon, et Ctrl+Z et Ctrl+Y annulent et rétablissent. Maj avec les flèches
    sélectionne plusieurs cases.
web-play-letters = A donne les notes automatiques, C une couleur et H un indice.
web-race-help = Chaque solveur traite les mêmes grilles de trois façons : dans un worker, dans plusieurs à parts
    égales, et dans plusieurs qui partagent une file.
web-race-method = Tous les solveurs parcourent le même échantillon mélangé de 100 grilles au plus, les rapides
    plusieurs fois, et prouvent que chaque solution est unique. De deux listes, la seconde vient à la fin, ce qui
    déséquilibre les parts. Les réponses sont d’abord vérifiées, et un solveur qui met plus de deux secondes pour
    un tour est trop lent. Les concurrents passent cinq fois à tour de rôle, et le tableau donne la médiane.
web-race-over = La course est terminée.
web-no-list = La liste n’a pas pu être chargée.
web-race-failed = La course a échoué.
web-list = Liste
web-workers = Workers
web-start = Lancer
web-solver = Solveur
web-one-worker = un worker
web-chunks = parts égales
web-queue = file
web-gpu = WebGPU
web-gpu-software = WebGPU, sans carte
web-per-second = Grilles/s
web-spread = Écart
web-speed-up = Gain
web-too-slow = trop lent
web-puzzles = Grilles
web-timeline = Chronologie
web-timeline-help = Choisissez une ligne pour voir sa chronologie. Chaque ligne y est un worker, chaque bloc un
    lot, et le pourcentage est son temps de travail. Un trou est du temps passé en messages, ou sans travail.
web-solver-naive = essaie les chiffres dans l’ordre dans la première case vide.
web-solver-mrv = devine dans la case qui a le moins de candidats.
web-solver-deduction = raisonne d’abord, et ne devine que s’il est bloqué.
web-solver-simd = traite beaucoup de positions à la fois par instructions vectorielles.
web-solver-sat = confie la grille à un solveur SAT général.
web-solver-bands = tient une seule position dans des vecteurs de bits.
web-solver-learning = apprend de ses impasses, et vise les grandes grilles.
web-solver-rules = connaît les cages, les lignes et les autres règles des variantes.
web-solver-gpu = mène des milliers de recherches sur la carte graphique.
race-wins = Le plus rapide est { $name }, qui gagne de plus que le bruit.
race-leads = Le plus rapide est { $name }. Il devance { $next } de { $percent } %, mais leurs passages varient
    davantage.
race-ties = Ceux-ci sont les plus rapides à égalité, au bruit près : { $names }.
race-noise = Les passages d’un concurrent varient jusqu’à { $percent } % dans les deux sens. Les autres onglets et
    programmes ajoutent du bruit : ne vous fiez pas à une différence inférieure aux écarts.
race-too-good = Une accélération supérieure au nombre de workers signifie que le worker seul a été ralenti.
race-crowded = Il y a plus de workers que de cœurs, et ils ont donc dû se relayer.
web-set-rules = Poser des règles
web-setting-help = Choisissez des cases et donnez-leur une règle, ou saisissez des chiffres.
web-setting-keys = Espace choisit une case, tout comme Maj avec une flèche. Avec plusieurs cases, les chiffres
    donnent le nombre de la règle, et Entrée l’ajoute. Sans nombre, Entrée mène au choix de la règle. Échap annule
    le choix.
web-rule = Règle
web-value = Nombre éventuel
web-number = Nombre de la règle :
web-add-rule = Ajouter la règle
web-change-rule = Modifier la règle
web-deselect = Désélectionner
web-not-added = Ajout impossible :
web-rule-list = Appuyez sur une règle pour la modifier
web-group-cages = Cages et régions
web-group-lines = Lignes
web-group-dots = Entre deux cases
web-group-outside = Hors de la grille
web-group-cells = Cases isolées
web-group-whole = Toute la grille
web-group-lists = Sommes et motifs
web-select-cages = Choisissez ses cases.
web-select-lines = Choisissez ses cases dans l’ordre, depuis son début.
web-select-dots = Choisissez deux cases voisines.
web-select-outside = Choisissez la case au bord, puis la suivante que regarde l’indice.
web-select-cells = Choisissez des cases.
web-select-whole = Aucune case n’est à choisir.
web-select-lists = Choisissez ses cases dans l’ordre.
web-candidates-unsure = Le temps est écoulé : certains candidats ne sont peut-être dans aucune solution.
web-find-spare = Qu’y a-t-il en trop ?
web-is-spare = en trop
web-is-conflict = en conflit
web-pad-link = Lien SudokuPad
web-no-pad = SudokuPad ne peut pas afficher cette grille.
web-puzzle-title = Titre
web-puzzle-author = Auteur
estimate = Environ { $count } solutions (de { $low } à { $high }).
power = { $whole },{ $tenths }×10{ $power }
conflict = { $parts-count ->
        [1] Ceci ne peut pas tenir
       *[other] Ceci ne peut pas tenir ensemble
    } : { $parts }.
conflict-shape = Même la grille vide ne peut pas être remplie.
conflict-loose = Certains n’y sont peut-être pour rien.
conflict-culprits = Il y a une solution sans { $culprits }.
spare = Un de ces éléments, au choix, peut partir : { $names }.
spare-none = Chaque chiffre et chaque règle est nécessaire.
