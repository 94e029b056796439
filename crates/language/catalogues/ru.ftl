# Russian. Model-made, and not checked by a native speaker.

## Lists, houses and shapes

and = и
or = или
semicolon = {"; "}
row = строка { $name }
    .in = строке { $name }
    .of = строки { $name }
column = столбец { $name }
    .in = столбце { $name }
    .of = столбца { $name }
box = блок { $name }
    .in = блоке { $name }
    .of = блока { $name }
box-at = блок с клеткой { $name }
    .in = блоке с клеткой { $name }
    .of = блока с клеткой { $name }
region-at = фигура с клеткой { $name }
    .in = фигуре с клеткой { $name }
    .of = фигуры с клеткой { $name }
diagonal-from = диагональ из { $name }
    .in = диагонали из { $name }
    .of = диагонали из { $name }
shape-diagonal = { $name } с диагоналями
shape-tall = { $name } с высокими блоками
shape-jigsaw = фигурное судоку { $name }
shape-twin = двойное судоку { $name }
shape-samurai = самурай { $name }
shape-grids = { $name } из { $grids } { $grids ->
        [one] поля
        [few] полей
       *[other] полей
    }

## Levels

level-easy = лёгкий
level-medium = средний
level-hard = сложный
level-expert = экспертный
level-diabolical = дьявольский
level-gentle = для начинающих

## Techniques

technique-full-house = Последняя клетка
technique-hidden-single = Скрытая одиночка
technique-naked-single = Голая одиночка
technique-direct-pointing = Прямое указание
technique-direct-claiming = Прямое сокращение блока
technique-direct-hidden-pair = Прямая скрытая пара
technique-direct-hidden-triple = Прямая скрытая тройка
technique-pointing = Указывающие кандидаты
technique-claiming = Сокращение блока линией
technique-naked-pair = Голая пара
technique-hidden-pair = Скрытая пара
technique-naked-triple = Голая тройка
technique-hidden-triple = Скрытая тройка
technique-naked-quad = Голая четвёрка
technique-hidden-quad = Скрытая четвёрка
technique-x-wing = X-крыло
technique-swordfish = Рыба-меч
technique-jellyfish = Медуза
technique-xy-wing = XY-крыло
technique-xyz-wing = XYZ-крыло
technique-w-wing = W-крыло
technique-skyscraper = Небоскрёб
technique-two-string-kite = Воздушный змей
technique-colour-trap = Цветовая ловушка
technique-colour-wrap = Конфликт цвета
technique-unique-rectangle = Уникальный прямоугольник
technique-unique-loop = Уникальный цикл
technique-bug = Двузначная могила (BUG)
technique-aligned-pair = Исключение по паре
technique-aligned-triple = Исключение по тройке
technique-x-cycle = X-цикл
technique-xy-cycle = XY-цикл
technique-x-chain = X-цепь
technique-xy-chain = XY-цепь
technique-mixed-cycle = Смешанный цикл
technique-mixed-chain = Смешанная цепь
technique-nishio = Нисио
technique-cell-forcing-chain = Форсирующая цепь от клетки
technique-region-forcing-chain = Форсирующая цепь от области
technique-dynamic-forcing-chain = Динамическая форсирующая цепь
technique-dynamic-forcing-chain-plus = Динамическая цепь с приёмами
technique-hypothesis = Гипотеза
technique-nested-chain = Цепь с вложенными цепями
technique-nested-multiple-chain = Цепь с вложенными кратными цепями
technique-nested-dynamic-chain = Цепь с вложенными динамическими цепями
technique-finned-x-wing = X-крыло с плавником
technique-sashimi-x-wing = X-крыло сашими
technique-finned-swordfish = Рыба-меч с плавником
technique-sashimi-swordfish = Рыба-меч сашими
technique-finned-jellyfish = Медуза с плавником
technique-sashimi-jellyfish = Медуза сашими
technique-empty-rectangle = Пустой прямоугольник
technique-remote-pair = Удалённая пара
technique-hidden-rectangle = Скрытый прямоугольник
technique-multi-colour = Многоцветная раскраска
technique-sue-de-coq = Сью де Кок
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-крыло
technique-grouped-chain = Цепь с группами
technique-rule = Правило варианта
technique-cage-combination = Комбинация области
technique-rule-of-45 = Правило 45
technique-required-digit = Обязательная цифра
technique-rule-case = Случай внутри правила
technique-combined-sums = Сложение сумм
technique-rule-chain = Цепочка по правилам

## Where to look, and what to do

cell-and-peers = { $cell } и клетки, которые она видит
links-from = связи из { $cell }
places-of = места для цифры { $digit }
cells-with-just = клетки, где возможны только { $digits }
cells-with-both = клетки, где возможны обе цифры: { $digits }
cells-with-extras = клетки, где больше двух кандидатов
digit-in = { $digit } в { $cell }
digit-from = { $digit } из { $cells }
place = Поставьте { $digits }.
remove = Уберите { $digits }.

## Singles, intersections and subsets

full-house = { $cell } — последняя пустая клетка в { $house-in }, где не хватает только цифры { $digit }.
hidden-single = В { $house-in } цифра { $digit } может стоять только в { $cell }: { $reasons }.
hidden-single-bare = В { $house-in } цифра { $digit } может стоять только в { $cell }.
clue-blocks = { $digit } в { $clue } закрывает { $cells }
removed-from = из { $cells } она уже убрана
naked-single = В { $cell } может стоять только { $digit }: { $reasons }.
cell-sees = клетка видит { $clues }
cell-has-lost = { $digits } из неё уже { $digits-count ->
        [1] убрана
       *[other] убраны
    }
intersection = В { $house-in } цифра { $digit } может стоять только в { $cells }, то есть в { $other-in },
    поэтому в остальных клетках { $other-of } её нет.
full-intersection = На пересечении { $first-of } и { $second-of } клетки { $cells } должны принять
    { $locked }. Этим они заполнены: других цифр в них нет, а этих нет в остальных клетках обеих областей.
digits-of = { $digits-count ->
        [1] цифру
       *[other] цифры
    } { $digits } { $house-of }
direct-intersection = В { $first-in } цифра { $digit } должна стоять в { $second-in }. Тогда в { $third-in }
    для неё остаётся только { $cell }.
naked-subset = В { $house-in } клетки { $cells } допускают только { $digits }. Эти цифры заняты, и их нет ни
    в одной клетке, которая видит все эти клетки.
hidden-subset = В { $house-in } цифры { $digits } могут стоять только в { $cells }, поэтому для других цифр
    в этих клетках нет места.
direct-subset = В { $house-in } цифры { $digits } занимают { $cells }. Для цифры { $digit } остаётся только
    { $cell }.

## Patterns of one digit

fish = В { $bases-in } цифра { $digit } может стоять только в { $cells }. Эти клетки лежат в { $covers-in },
    и каждая из этих линий получит цифру { $digit } именно в них.
finned-fish = В { $bases-in } цифра { $digit } может стоять только в { $covers-in } либо в плавнике:
    { $fins }. Или { $digit } стоит в плавнике, или эти линии получают её от рыбы, поэтому её нет в
    остальных их клетках, которые видят весь плавник.
turbot = В { $first-in } цифра { $digit } стоит в { $a } или { $b }, а в { $second-in } — в { $c } или
    { $d }. { $a } и { $c } лежат в { $link-in }, значит, она стоит в { $b } или { $d }, и её нет в клетках,
    которые видят обе.
empty-rectangle = В { $house-in } цифра { $digit } стоит в { $near-in } или в { $far-in }. В { $line-in }
    она стоит в { $tip } или { $joint }, а при { $joint } цифра { $house-of } окажется в { $far-in }.
    Поэтому её нет в других клетках { $far-of }, которые видят { $tip }.
colouring = По областям, где у цифры { $digit } всего два места, видно: она стоит либо во всех клетках
    { $first }, либо во всех клетках { $second }.
colour-wrap = { $cells } видят друг друга, поэтому их цвет неверен.
colour-trap = Её нет в клетке, которая видит оба цвета.
multi-colouring = По областям, где у цифры { $digit } всего два места, видно: она стоит в { $a } либо в
    { $b }, а также в { $c } либо в { $d }. { $touch } видят друг друга, значит, она стоит в { $b } или в
    { $d }, и её нет в клетке, которая видит оба этих цвета.

## Wings and sets

pivot = В { $pivot } может стоять { $digits }.
wing = Если { $digits }, то в { $wing } стоит { $common }.
wing-result = Значит, { $common } стоит в одной из клеток { $holders }, и её нет в клетках, которые видят их
    все.
w-wing = В { $a } и в { $b } может стоять только { $digits }. В { $house-in } цифра { $link } стоит в { $x }
    (видит { $a }) или в { $y } (видит { $b }). Значит, в одной из двух клеток стоит { $other }, и её нет в
    клетках, которые видят обе.
remote-pair = В каждой из клеток { $cells } может стоять только { $digits }, и каждая видит следующую,
    поэтому цифры чередуются. На концах они разные, и в клетке, которая видит оба конца, нет ни той, ни
    другой.
aligned = Клетки { $cells } видят { $peers }. Как их ни заполнить без повторов в области и так, чтобы тем
    клеткам что-то осталось, { $left }.
cell-is = в { $cell } стоит { $digits }
sue-de-coq = Клетки { $core } лежат и в { $first-in }, и в { $second-in }. Добавьте к ним { $a } в
    { $first-in } и { $b } в { $second-in }: цифр ровно столько, сколько нужно этим клеткам, и каждая будет
    использована. Поэтому из остальных клеток { $first-of } уходят { $x }, а из остальных клеток
    { $second-of } — { $y }.
set-is = { $name } — это { $set }
almost-locked = { $sets }. В каждом наборе цифр на одну больше, чем клеток.
one-link = Цифра { $link } не может быть и в A, и в B, поэтому один из наборов содержит все остальные свои
    цифры. Цифры { $common } нет в клетке, которая видит все её места в обоих.
two-links = Ни { $first }, ни { $second } не могут быть и в A, и в B. Поэтому каждый набор берёт одну из них
    и все остальные свои цифры. Любая из этих цифр уходит из клетки, которая видит все её места.
three-sets = Цифра { $first } не может быть и в A, и в B, а { $second } — и в B, и в C. В B есть одна из
    них, поэтому A или C содержит все остальные свои цифры. Цифры { $common } нет в клетке, которая видит
    все её места в A и C.

## Uniqueness

ring = Если бы в { $ring } стояли только { $pair }, их можно было бы поменять местами, и решений было бы
    два.
ring-cell = Значит, в { $loose }, единственной клетке с другими кандидатами, нет ни той, ни другой.
ring-digit = Значит, в одной из клеток { $loose } стоит { $extras }, и её нет в клетках, которые видят их
    все.
ring-naked = Значит, в одной из клеток { $loose } стоит { $extras }, и вместе с { $cells } она занимает в
    { $house-in } цифры { $digits }.
ring-hidden = Значит, в одной из клеток { $loose } стоит { $extras }, а цифрам { $digits } в { $house-in }
    нужны другая клетка и { $cells }.
ring-locked = В { $house-in } цифра { $digit } должна стоять в одной из клеток { $loose }, поэтому второй
    цифры пары нет ни в одной из них.
hidden-rectangle = В { $lines-in } цифра { $locked } может стоять только в { $corner }, { $a } и { $b }.
    Если бы в { $corner } стояла { $other }, в { $a } и { $b } стояла бы { $locked }, а в { $opposite }, где
    возможны { $locked } и { $other }, — { $other }. Эти четыре цифры можно было бы переставить, и решений
    было бы два.
grave = Без { $extras } в каждой пустой клетке осталось бы два кандидата, а у каждой цифры — два места в
    области, и решение не могло бы быть единственным.
grave-one = Значит, этот кандидат верен.
grave-cell = Значит, один из этих кандидатов верен.
grave-digit = Значит, один из этих кандидатов верен, и этой цифры нет в клетках, которые видят их все.
grave-naked = Значит, один из этих кандидатов верен и вместе с { $cells } занимает в { $house-in } цифры
    { $digits }.
grave-locked = Значит, один из этих кандидатов верен, а другая клетка берёт цифру { $digit } { $house-of }.

## Chains

chain = { $chain }. Значит, { $assumption } противоречит самому себе.
braces = Из клеток в фигурных скобках цифра стоит в одной или ни в одной.
either = Значит, { $ends }, и кандидат, несовместимый с обоими, неверен.
cycle = { $chain }. Цикл верен и в обратную сторону: либо верны все знаки =, либо каждый ≠ на самом деле =.
    Цифры нет в клетке, которая видит для неё и то, и другое.
contradiction = Из предположения { $assumption } следует и { $outcome }, и { $opposite }:
both-ways = Верно ли { $assumption } или нет, получаем { $outcome }:
each-digit = Какая бы цифра ни стояла в { $cell }, получаем { $outcome }:
each-place = Где бы в { $house-in } ни стояла цифра { $digit }, получаем { $outcome }:
also = Последний шаг каждой ветви даёт также { $claims }.
with = вместе с { $claims }
by-chain = { $line } — по такой цепи:
now-intersection = цифра { $digit } { $house-of } теперь лежит в { $other-in }
now-hidden-pair = { $digits } теперь скрытая пара в { $house-in }
now-naked-pair = { $cells } теперь голая пара с цифрами { $digits }
now-x-wing = цифра { $digit } теперь образует X-крыло в { $lines-in }

## Hypotheses

hypothesis = Ни один из доступных приёмов не даёт цифры, поэтому испытаем клетку { $cell }, где может стоять
    { $options }.
try = Пробуем { $assumption }.
singles = Одиночки дают { $singles }.
many-singles = Одиночки дают { $singles } и ещё { $more } { $more ->
        [one] цифру
        [few] цифры
       *[other] цифр
    }.
no-digit = Теперь для { $cell } не осталось цифр: возвращаемся.
no-place = Теперь для цифры { $digit } нет места в { $house-in }: возвращаемся.
split = Теперь в { $cell } может стоять { $options }:
split-fails = В { $cell } не подходит ничего, поэтому неверно и { $assumption }.
another-solution = Это ведёт к другому решению.
too-long = Чтобы это проследить, нужно слишком много проб.
guess = Так что это догадка: перебор находит решение с цифрой { $guess }.
leaves = Остаётся { $guess }.

## Round the steps

puzzle-heading = Задача { $number }: { $status }
look-at = Куда смотреть: { $place }.
several-solutions = Решений несколько, поэтому шаги не опираются на единственность, а догадки ведут лишь к
    одному из них.
conditional = Одно решение по правилам, которые удалось прочитать, но у задачи есть и другие правила.
position-unsolvable = У этой позиции нет решения.
position-conflict = У этой позиции нет решения: { $count ->
        [1] условие { $parts } невыполнимо.
       *[other] условия { $parts } несовместимы.
    }
position-culprits = Без { $parts } решение есть.
grid-full = Поле заполнено верно.
grid-full-conditional = Поле заполнено по правилам, которые удалось прочитать.
no-such-step = Такого шага здесь нет.
grid-key = (1) схема, [1] ставится, {"{-1}"} убирается, <1> закрывающая цифра
more-steps = И ещё { $count } { $count ->
        [one] шаг
        [few] шага
       *[other] шагов
    }.
more-kinds = И ещё { $count } { $count ->
        [one] шаг
        [few] шага
       *[other] шагов
    }: { $kinds }.
tip-digit = Этот шаг не ставит цифру. --until-digit покажет шаги до следующей.
tip-kinds = --technique NAME покажет один вид, а --format json — все.

## The page of steps

page-title = Судоку шаг за шагом
page-pattern = схема или закрывающая цифра
page-placed = ставится
page-removed = убирается
page-strong = сильная связь: если это неверно, то верно другое
page-weak = слабая связь: если это верно, то другое неверно
page-keys = Клавиши ← и → переходят от шага к шагу.
page-previous = Предыдущий шаг
page-next = Следующий шаг
grid-at = Поле на шаге { $number }

## Subsets in one house

house-naked = Голая группа: в { $cells-count ->
        [1] клетке
       *[other] клетках
    } { $cells } { $digits-count ->
        [1] возможна
       *[other] возможны
    } только { $digits }.
house-hidden = Скрытая группа: { $digits } { $digits-count ->
        [1] может
       *[other] могут
    } стоять только в { $cells-count ->
        [1] клетке
       *[other] клетках
    } { $cells }.
house-loses = { $digits } из клетки { $cell }
house-end = Больше ничего убрать нельзя. Остаётся:
house-cell = клетка
house-few-digits = Заполнить нельзя: на клетки { $cells } есть только { $digits-count ->
        [1] цифра
       *[other] цифры
    } { $digits }.
house-few-cells = Заполнить нельзя: { $digits } могут стоять только в { $cells-count ->
        [1] клетке
       *[other] клетках
    } { $cells }.
house-question = Какие клетки образуют голую или скрытую группу, которая что-то убирает? Введите их номера:
house-right = Верно.
house-wrong = Неверно: эти клетки не образуют группу, которая что-то убирает.

## Sheets and books

sheet-title = Судоку
solutions = Решения
contents = Содержание
book-size = { $count } { $count ->
        [one] задача
        [few] задачи
       *[other] задач
    }
chapter-level = Уровень: { $level }
chapter-kind = { $kind }: { $level }
chapter-letters = { $name } с буквами
rule-boxes = В каждой строке, столбце и блоке символы { $symbols } встречаются по одному разу.
rule-regions = В каждой строке, столбце и обведённой фигуре символы { $symbols } встречаются по одному разу.
rule-letters = из списка над сеткой
rule-diagonals = То же верно для закрашенных диагоналей.
rule-marks = В клетке с пометками стоит одна из них.
rule-grids = Это верно для каждого из { $grids } { $grids ->
        [one] поля
        [few] полей
       *[other] полей
    }; общий блок принадлежит сразу двум полям.

## The game

game-title = { $shape }: { $blanks ->
        [one] осталась
        [few] осталось
       *[other] осталось
    } { $blanks } { $blanks ->
        [one] клетка
        [few] клетки
       *[other] клеток
    }
game-solved = Решено!
game-pencil = карандаш
game-automatic = автопометки
game-highlighting = выделена { $digit }
game-bookmark = закладка
game-clash = Повтор: в { $first } и { $second } стоит { $digit }.
game-broken = Нарушено правило в { $cells }.
game-locked = Исходные цифры менять нельзя.
game-no-undo = Отменять нечего.
game-no-redo = Возвращать нечего.
game-no-bookmark = Закладки нет: её ставит b.
game-bookmarked = Закладка поставлена: g вернёт сюда.
game-restarted = Начато заново: u отменит это.
game-confirm-new = Нажмите n ещё раз, чтобы сохранить эту игру и начать новую.
game-which-digit = Введите цифру, чтобы выделить её, или f, чтобы снять выделение.
game-done = Сделано: { $step }
game-saved = Сохранено в { $file }.
game-not-saved = Не сохранено: { $cause }.
game-quit-anyway = Ctrl-C выйдет без сохранения.
game-too-small = Для поля «{ $shape }» нужно окно { $needed }, а сейчас оно { $actual }. Увеличьте его или
    нажмите q для выхода.
hint-technique = Куда смотреть: { $place }. { $technique }.
hint-step = { $technique }. { $step }
hint-mistakes = Ошибка в { $cells }: стоит неверная цифра или убрана верная.
hint-no-mistakes = Пока ошибок нет.
hint-too-hard = Подсказка не найдена вовремя.
hint-unsolvable = У этой задачи нет решения.
entry-title = Ввод, { $shape }: { $clues } { $clues ->
        [one] цифра
        [few] цифры
       *[other] цифр
    }
entry-none = Решений нет.
entry-clash = Решений нет: в { $first } и { $second } стоит { $digit }.
entry-one = Ровно одно решение.
entry-several = { $count } { $count ->
        [one] решение
        [few] решения
       *[other] решений
    }.
entry-many = Не меньше { $count } { $count ->
        [one] решения
        [few] решений
       *[other] решений
    }.
entry-too-hard = Так сразу не сказать.
entry-shown = Это решение № { $number }.
entry-mend = Сначала исправьте цифры.
entry-not-pasted = Не вставлено: { $cause }.
entry-variant = Не вставлено: игра не умеет показывать правила вариантов.

## The game's keys, with a semicolon between two. They are packed into lines.

keys-playing = стрелки курсор; shift выбор; del стереть; p карандаш; a автопометки; c цвет; f, цифра:
    выделить; h подсказка; u отмена; r вернуть; b закладка; g к ней; z заново; s сохранить; q выход
keys-new = n новая игра
keys-entering = стрелки курсор; 0 . пробел пусто; del стереть; можно вставить задачу; n следующее решение;
    esc скрыть его; enter играть; s сохранить; q выход
keys-hint = (1) схема; [1] поставить; x1 убрать; pgup, pgdn листать; esc закрыть
keys-to-technique = (h: приём)
keys-to-step = (h: шаг)
keys-to-move = (h: выполнить)
keys-letters = буквы вводятся заглавными
keys-numbers = заглавная A — это 10

## The steps of variants

rule-at = { $sentence } Посмотрите на { $cells }.
rule-with = { $sentence } Посмотрите на { $cells }, с подсказкой { $values }.
cage-makes = Область из { $cells } даёт в сумме { $sum } без повторов.
rule-of-45 = Сумма цифр { $houses-of } равна { $whole }, а известные суммы там дают { $caged }. Значит,
    { $rest }.
sums-added = Сложим { $added }. Остаётся { $rest }.
sums-combined = Сложим { $added } и вычтем { $taken }. Остаётся { $rest }.
house-has-all = Каждая цифра есть в { $house-in }, а из-за правил больше клеток видят друг друга.
givens = Здесь { $facts }.
cells-are = в { $count ->
        [1] клетке
       *[other] клетках
    } { $cells } возможно только { $digits }
cells-are-not = в { $count ->
        [1] клетке
       *[other] клетках
    } { $cells } не может быть { $digits }
cells-at-least = в { $count ->
        [1] клетке
       *[other] клетках
    } { $cells } стоит не меньше { $least }
cells-at-most = в { $count ->
        [1] клетке
       *[other] клетках
    } { $cells } стоит не больше { $most }
suppose-holds = Предположим, что { $claim }.
suppose-lacks = Предположим, что цифры { $digit } нет в { $cells }.
case-fails = Тогда никакие кандидаты остальных клеток не подходят под правило.
case-forces = Это даёт { $claims }, и тогда правило выполнить нельзя.
case-clashes = Это даёт { $claims }, но { $cells } видят друг друга.
digit-required = Значит, цифра { $digit } стоит в { $cells }, и её нет в клетке, которая видит их все.
sum-range = { $sum } (от { $least } до { $most })
sum-bounds = Значит, { $left } должно равняться { $right }.
addends = Сумму может дать только { $sets }.
ways = При оставшихся кандидатах в { $cells } подходит только { $ways }.
sets-fit-in = При оставшихся кандидатах в { $cells } подходит только набор { $sets }.
by-note = по правилу { $number }
note = Правило { $number }. { $ground }
sets-fit = При оставшихся кандидатах подходит только { $sets }.
digits-needed = В этих клетках обязательно есть { $digits }, и такой цифры нет в клетке, которая видит все её
    места.
ruled-singles = Правила и одиночки дают { $singles }.
rules-broken = Теперь правила не позволяют заполнить { $cells }: возвращаемся.
chapter-variants = Варианты { $name }

## Each rule of a variant: its name, its look and its meaning

variant-antiknight = Антиконь: в клетках на расстоянии хода коня цифры разные.
variant-antiking = Антикороль: в клетках, которые касаются даже углом, цифры разные.
variant-disjoint = Раздельные группы: на одинаковых местах блоков цифры разные.
variant-windoku = Виндоку: цифры не повторяются ни в закрашенном окне, ни в таких же группах клеток между
    окнами.
variant-diagonal-plus = Диагональ: цифры не повторяются от левого нижнего угла до правого верхнего.
variant-diagonal- = Диагональ: цифры не повторяются от левого верхнего угла до правого нижнего.
variant-nonconsecutive = Без соседних цифр: соседи без точки между ними не отличаются на 1.
variant-all-ratios = Даны все чёрные точки: у соседей без точки нет отношения чёрной точки, то есть 1:2, если не
    указано иное.
variant-all-xv = Даны все X и V: сумма других соседей не равна ни 10, ни 5.
variant-unread = Правила, которые автор только нарисовал или описал словами, опущены.
variant-odd = Нечёт: в сером круге стоит нечётная цифра.
variant-even = Чёт: в сером квадрате стоит чётная цифра.
variant-minimum = Минимум: клетка со стрелками внутрь меньше каждого соседа без них.
variant-maximum = Максимум: клетка со стрелками наружу больше каждого соседа без них.
variant-row-index = Индекс строки: синяя клетка показывает, в какой строке её столбца стоит номер её строки.
variant-column-index = Индекс столбца: красная клетка показывает, в каком столбце её строки стоит номер её
    столбца.
variant-box-index = Индекс блока: зелёная клетка показывает, на каком месте её блока стоит номер её места.
variant-difference = Белая точка: её цифры отличаются на указанное число, а без него на 1.
variant-ratio = Чёрная точка: одна цифра больше другой в указанное число раз, а без него вдвое.
variant-x = X: сумма двух цифр равна 10.
variant-v = V: сумма двух цифр равна 5.
variant-cage = Область: цифры внутри пунктира не повторяются, а число в углу даёт их сумму.
variant-extra = Дополнительная область: в клетках одного оттенка цифры не повторяются.
variant-quad = Четвёрка: все цифры из кружка стоят в клетках вокруг него.
variant-clone = Клон: в клетках с одной и той же буквой цифры одинаковы.
variant-arrow = Стрелка: сумма цифр на ней равна числу в её кружке.
variant-thermo = Термометр: цифры растут от шарика.
variant-slow-thermo = Медленный термометр: цифры не убывают от полого шарика.
variant-palindrome = Палиндром: серая линия одинаково читается в обе стороны.
variant-between = Линия «между»: её цифры лежат строго между цифрами в двух кружках.
variant-lockout = Линия «вне»: цифры в ромбах отличаются хотя бы на { $value } или на число у первого ромба, а
    цифры на линии лежат вне их промежутка.
variant-renban = Ренбан: на фиолетовой линии стоят идущие подряд цифры в любом порядке.
variant-nabner = Набнер: любые две цифры на жёлтой линии отличаются хотя бы на 2.
variant-whisper = Шёпот: соседи на зелёной линии отличаются хотя бы на { $value } или на число в её начале.
variant-region-sum = Равные суммы: у синей линии одна и та же сумма при каждом проходе через блок.
variant-entropic = Энтропия: среди любых трёх цифр подряд на оранжевой линии есть малая, средняя и большая.
variant-modular = Остатки: у любых трёх цифр подряд на бирюзовой линии разные остатки от деления на 3.
variant-zipper = Молния: на розовой линии у пар, равноудалённых от середины, одна сумма; она равна средней
    цифре, если та есть.
variant-double-arrow = Двойная стрелка: сумма цифр на красной линии равна сумме двух её кружков.
variant-sandwich = Сэндвич: число без рамки снаружи равно сумме цифр между 1 и { $size }.
variant-xsum = X-сумма: число в кружке снаружи равно сумме первых X цифр, где X — первая из них.
variant-skyscraper = Небоскрёбы: число в рамке снаружи говорит, сколько цифр больше всех предыдущих.
variant-little-killer = Малый киллер: число со стрелкой равно сумме этой диагонали, где цифры могут повторяться.
variant-greater-than = Больше-меньше: знак между клетками указывает на меньшую цифру.
variant-counting-circles = Считающие круги: цифра в чёрном кольце говорит, в скольких таких кольцах она стоит.
variant-sum-line = Линия сумм: коричневая линия делится на отрезки, и сумма каждого равна числу в её начале.
variant-numbered-room = Номер комнаты: число в ромбе снаружи равно X-й цифре, где X — первая цифра.
variant-sum = Сумма: цифры, умноженные на свои множители, дают в сумме это число.
variant-relation = Отношение: любые две цифры подряд подходят под шаблон.
variant-all-pairs = Все пары: любые две из этих цифр подходят под шаблон.
variant-regex = Шаблон: цифры подходят под регулярное выражение.
variant-automaton = Автомат: цифры приводят его в допускающее состояние.
variant-either = Выбор: выполняются правила хотя бы в одной паре скобок.
variant-hidden-skyscraper = Скрытый небоскрёб: число равно первой цифре, которая меньше одной из предыдущих.
variant-lunchbox = Ланч-бокс: цифры различны, а стоящие между наименьшей и наибольшей дают в сумме это число.
variant-count-distinct = Разные цифры: первая клетка говорит, сколько разных цифр в остальных.
variant-contains = Содержит: каждая указанная цифра встречается в клетках не реже, чем указана.
variant-contains-exactly = Содержит ровно: каждая указанная цифра встречается в клетках столько раз, сколько
    указана.
variant-same-values = Те же цифры: клетки делятся на столько равных частей, и в каждой те же цифры в любом
    порядке.
variant-value-index = Указатель: если вторая цифра равна X, то X-я клетка после неё равна первой.
variant-equality-cage = Область равенства: цифры различны, половина нечётны, половина малы и половина велики.
variant-rellik-cage = Область «реллик»: цифры различны, и никакой их набор не даёт в сумме это число.
variant-global-entropy = Общая энтропия: в каждом квадрате из четырёх клеток есть малая, средняя и большая
    цифра.
variant-global-mod = Общие остатки: в каждом квадрате из четырёх клеток есть все три остатка от деления на 3.
variant-dutch-flatmates = Голландские соседи: над каждой 5 стоит 1 или под ней стоит 9.
variant-antitaxicab = Антитакси: две клетки с цифрой X не отстоят на X шагов по строкам и столбцам.
part-diagonals = Обе диагонали
part-region = Фигура
part-region-help = В фигуре каждая цифра встречается один раз, и фигуры заменяют блоки. Последняя появится сама.

## The web page. It gets the messages that begin with `web-` at build time, so those take no arguments.

shape-killer = { $name }, сумдоку
entry-summary = { $shape }, дано цифр: { $clues }
read-as = Прочитать как { $shape }
taken-as = По одним клеткам форму не узнать, поэтому задача прочитана как { $shape }.
in-line = { $name }, строка { $line }: { $cause }
in-input = { $name }: { $cause }
rated = Уровень: { $level }. Рейтинг: { $rating }.
rated-above = Уровень: { $level }. Задача слишком трудна, чтобы вычислить рейтинг здесь.
web-title = Судоку
web-enter = Ввод
web-learn = Разбор
web-play = Игра
web-race = Гонка
web-open = Открыть
web-share = Ссылка
web-print = Печать
web-close = Закрыть
web-language = Язык
web-own-name = Русский
web-private = Всё работает в вашем браузере, и ничего никуда не отправляется.
web-loading = Загрузка…
web-working = Идёт расчёт…
web-stop = Стоп
web-stopped = Остановлено.
web-retry = Повторить
web-no-engine = Не удалось запустить решатель. Обновите страницу или откройте её в более новом браузере.
web-not-saved = Браузер не сохраняет вашу работу. Скачайте игру или удалите старые в окне «Открыть».
web-grid = Сетка судоку
web-blank = пусто
web-clue = дано
web-wrong = ошибка
web-marks = пометки
web-digits = Цифры
web-erase = Стереть
web-rules = Правила
web-rule-places = Где действует каждое правило
web-enter-help = Введите или вставьте задачу.
web-enter-keys = Вводите строку за строкой; пустая клетка — это 0, точка или пробел. Стрелки двигают курсор.
web-letter-keys = Клавиша A вводит 10, B — 11 и так далее.
web-show-solution = Показать решение
ignore-unread = Не учитывать непрочитанное правило
web-hide-solution = Скрыть решение
web-next-solution = Следующее решение
web-paste = Вставить…
web-clear = Очистить
web-empty-grid = Начать с пустой сетки
web-choose = Выберите форму…
web-paste-here = Вставьте задачу в любом виде или ссылку на неё
web-open-text = Открыть этот текст
web-choose-file = Или выберите файл с задачами или сохранённую игру
web-games = Ваши игры
web-kept-for-good = Браузер обещал хранить ваши задачи и игры, пока вы не удалите их или его данные.
web-kept-for-now = Браузер может удалить ваши задачи и игры: Safari делает это через семь дней без посещений, если
    страницы нет на экране «Домой». Для надёжности скачайте игру или сохраните ссылку на задачу.
web-entries = Введённые вами задачи
web-delete = Удалить
web-confirm-delete = Удалить навсегда?
web-text = вставленный текст
web-address = адрес
web-not-opened = Не удаётся открыть:
web-too-large = страница принимает файлы до 64 МБ
web-list-puzzle = Задача
web-list-cut = Список длиннее, но страница предлагает только эти задачи.
web-link = Ссылка на эту задачу
web-one-line = Задача одной строкой
web-copy = Копировать
web-copied = Скопировано.
web-not-copied = Браузер это запрещает. Выделите текст и скопируйте его.
web-learn-help = Введите задачу или создайте её здесь, чтобы увидеть решение по шагам.
web-learn-start = Попросите подсказку или листайте шаги стрелками.
web-step = Шаг
web-steps = Шаги
web-hardest = Самый трудный шаг
web-hard-only = Скрыть лёгкие
web-hint = Подсказка
web-next-hint = Следующая подсказка
web-show-technique = Какой приём?
web-show-step = Показать шаг
web-make-step = Сделать шаг
web-play-help = Выберите уровень и начните.
web-new-puzzle = Новая задача
web-shape = Форма
web-level = Уровень
web-make = Создать
web-none-found = Задача такой формы и такого уровня не нашлась. Попробуйте другой уровень.
web-time = Время игры
web-pencil = Карандаш
web-automatic-marks = Автопометки
web-colour = Цвет
web-undo = Отменить
web-redo = Вернуть
web-restart = Заново
web-check = Где ошибка?
web-take-back = Отменить ошибки
web-download = Скачать эту игру
web-play-keys = Пробел включает карандаш, Ctrl+Z отменяет ход, а Ctrl+Y возвращает его. Shift со стрелками
    выделяет несколько клеток.
web-play-letters = A — автопометки, C — цвет, H — подсказка.
web-race-help = Каждый решатель получает одни и те же задачи трижды: в одном потоке, в нескольких с равными долями
    и в нескольких с общей очередью.
web-race-method = Все решатели проходят одну перемешанную выборку до 100 задач, быстрые — много раз, и доказывают
    единственность решений. Из двух списков второй идёт в конце, поэтому доли неравны по трудности. Сначала ответы
    проверяются; кому на один круг нужно больше двух секунд, тот слишком медленный. Каждый участник бежит пять раз
    по очереди с другими, и в таблице стоит медиана.
web-race-over = Гонка окончена.
web-no-list = Не удалось загрузить список.
web-race-failed = Гонка сорвалась.
web-list = Список
web-workers = Потоки
web-start = Старт
web-solver = Решатель
web-one-worker = один поток
web-chunks = равные доли
web-queue = очередь
web-gpu = WebGPU
web-gpu-software = WebGPU без видеокарты
web-per-second = Задач/с
web-spread = Разброс
web-speed-up = Ускор.
web-too-slow = не успел
web-puzzles = Задач
web-timeline = Хронология
web-timeline-help = Выберите строку, чтобы увидеть её график. В нём каждая строка — поток, каждый блок — пакет, а
    процент — время работы. Пробел — это время на сообщения или без работы.
web-solver-naive = перебирает цифры по порядку в первой пустой клетке.
web-solver-mrv = гадает в клетке, где меньше всего кандидатов.
web-solver-deduction = сначала рассуждает и гадает только в тупике.
web-solver-simd = обрабатывает много позиций сразу векторными командами.
web-solver-sat = передаёт задачу универсальному SAT-решателю.
web-solver-bands = хранит одну позицию в битовых векторах.
web-solver-learning = учится на тупиках и предназначен для больших сеток.
web-solver-rules = знает области, линии и другие правила вариантов.
web-solver-gpu = ведёт тысячи поисков на видеокарте.
race-wins = Быстрее всех { $name }, и отрыв больше шума.
race-leads = Быстрее всех { $name }. Отрыв от { $next } составляет { $percent }%, но разброс их забегов больше.
race-ties = В пределах шума первое место делят: { $names }.
race-noise = Забеги одного участника расходятся на величину до { $percent }% в обе стороны. Другие вкладки и
    программы добавляют шум, поэтому разнице в пределах разброса верить нельзя.
race-too-good = Ускорение больше числа потоков означает, что одиночному потоку что-то мешало.
race-crowded = Потоков больше, чем ядер, поэтому они работали по очереди.
web-set-rules = Задать правила
web-setting-help = Выберите клетки и задайте им правило или введите цифры.
web-setting-keys = Пробел выбирает клетку, как и Shift со стрелкой. Когда выбрано несколько, цифры задают число
    правила, а Enter добавляет правило. Без числа Enter ведёт к выбору правила. Escape снимает выбор.
web-rule = Правило
web-value = Число, если есть
web-number = Число правила:
web-add-rule = Добавить правило
web-change-rule = Изменить правило
web-deselect = Снять выбор
web-not-added = Не добавлено:
web-rule-list = Нажмите на правило, чтобы изменить его
web-group-cages = Области и фигуры
web-group-lines = Линии
web-group-dots = Между двумя клетками
web-group-outside = За пределами сетки
web-group-cells = Отдельные клетки
web-group-whole = Вся сетка
web-group-lists = Суммы и шаблоны
web-select-cages = Выберите клетки.
web-select-lines = Выберите клетки по порядку, с начала.
web-select-dots = Выберите две соседние клетки.
web-select-outside = Выберите клетку у края, а затем следующую, на которую смотрит число.
web-select-cells = Выберите любые клетки.
web-select-whole = Клетки выбирать не нужно.
web-select-lists = Выберите клетки по порядку.
web-candidates-unsure = Время вышло, поэтому некоторых кандидатов может не быть ни в одном решении.
web-find-spare = Что лишнее?
web-is-spare = лишнее
web-is-conflict = в противоречии
web-pad-link = Ссылка на SudokuPad
web-no-pad = SudokuPad не может показать эту задачу.
web-puzzle-title = Название
web-puzzle-author = Автор
estimate = Решений примерно { $count } (от { $low } до { $high }).
power = { $whole },{ $tenths }×10{ $power }
conflict = { $parts-count ->
        [1] Невыполнимо
       *[other] Вместе невыполнимы
    }: { $parts }.
conflict-shape = Даже пустую сетку нельзя заполнить.
conflict-loose = Что-то из этого может быть ни при чём.
conflict-culprits = Решение есть, если убрать { $culprits }.
spare = Можно убрать что-то одно из этого: { $names }.
spare-none = Все цифры и правила нужны.
