# Errors in Russian. src/errors.rs says how the messages are named.

## The input as a whole

Io = не удаётся прочитать ({ $first })
NotText-Workbook = это книга, документ или архив zip, а не текст; сохраните как CSV или распакуйте
NotText-Pdf = это PDF, а не текст; скопируйте из него задачу как текст
NotText-RichText = это форматированный текст; сохраните его как обычный
NotText-Parquet = это файл Parquet; прочитайте его в Python с помощью pandas
NotText-Utf32 = это текст в UTF-32; сохраните его в UTF-8
NotText-Picture = это картинка, а не текст; введите задачу сами
NotText-Archive = файл сжат дважды или не с помощью gzip; сначала распакуйте его
NotText-Binary = это двоичные данные, а не текст
NotText-Numpy = это массив NumPy; прочитайте его в Python
Undecodable = байты не в кодировке UTF-8
CompressedDataCutShort = сжатые данные оборваны
NoPuzzle = задача не найдена
SeveralPuzzles = больше одной задачи
WrongCount = в этой строке заявлено задач: { $announced }, а найдено: { $found }
LongLine = строка длиннее 1 МиБ; запишите каждую задачу в отдельной строке
LongLink = в ссылке после распаковки больше миллиона символов
TooMuchToHold = более { $first } МиБ нельзя прочитать, пока они не кончатся; разделите сетки пустыми строками или
    используйте JSON Lines
LongQuote = поле в кавычках длиннее 1 МиБ; возможно, нет закрывающей кавычки
BadJson = неверный JSON ({ $first })
NoSuchColumn = нет столбца «{ $name }»
LaterGame = игра сохранена в формате { $found }, а здесь читаются форматы до { $latest }
TrimmedTabs = в строках таблицы потеряны последние табуляции, и пустых строк не видно; сохраните её как CSV
DeepNesting = глубина скобок больше { $first }

## Text and records that hold no puzzle

NotAPuzzle = «{ $first }» — не задача; начинайте комментарий с #
SkippedText = пропущен текст «{ $first }»
InPlaceOfPuzzle = «{ $first }» вместо задачи
EmptyValue = задача пуста
NotUnderstood = запись «{ $first }» не удаётся прочитать
Foreign-Link = ссылка хранит задачу в собственном коде сайта; выгрузите её оттуда как текст
Foreign-GameId = это код игры из другой программы; выгрузите задачу оттуда как текст
Foreign-SavedGame = это сохранение другой программы; выгрузите задачу оттуда как текст
Foreign-Notebook = это блокнот Jupyter; скопируйте из него задачу как текст
Foreign-LongSide = сторона сетки больше 36, а это предел
FieldCount = полей: { $found }, а нужно { $expected }, поэтому неясно, какое в каком столбце
SecondGrid = вторая сетка в этой строке пропущена
OtherGrids = сетки под именем «{ $first }» пропущены
RecordWithoutPuzzle = в записи нет задачи
NoSuchKey = под ключом «{ $first }» нет задачи
UnclearOrientation = неясно, записана ли таблица по строкам или по столбцам; сохраните её с orient="values"
UnknownGameData = данные игры не относятся к версиям с 1 по 5
GameWithoutData = у игры нет атрибута data
OpenQuote = кавычка не закрыта
OpenBracket = скобка не закрыта; возможно, файл оборван
OpenTag = тег не закрыт; возможно, файл оборван

## Too many or too few cells

CellCount = клеток: { $found }, а нужно { $expected }
TwinWithoutGrids = клеток: { $first }, а нужно 81; для двойного судоку добавьте в строку grids=r1c1+r7c7
UnstatedSize = клеток: { $size }x{ $size }, а нужно 81
SmallAmongClassic = клеток: { $cells }, а нужно 81; если это { $size }x{ $size }, запишите её в отдельный файл
LostZeros = { $first-error }; если пропали начальные нули, импортируйте этот столбец исходного файла как текст
PuzzleAsNumber = таблица превратила задачу в число «{ $first }», и цифры потеряны; импортируйте этот столбец
    исходного файла как текст
BadTriple = «{ $first }» — не строка, столбец и цифра пустой клетки
LoneRow = одна строка сетки без остальных
RowLength = клеток в строке: { $found }, а нужно { $expected }
RowCount = строк в сетке: { $found }, а нужно { $expected }
UnevenStack = строк подряд: { $rows }, и целого числа сеток { $size }x{ $size } из них не выходит; разделите сетки
    пустой строкой
UnclearStart = из-за пустых строк неясно, где начало сетки; считается, что здесь

## Symbols

InCell = клетка { $first }: { $second-error }
NotADigit = «{ $text }» — не цифра от 1 до { $size } и не пустая клетка
NotASymbol = «{ $text }» нет среди символов { $alphabet }
LetterForDigit = буква { $letter } там, где, вероятно, нужна цифра { $digit }
MisplacedMark = символ { $place } в пометках — «{ $text }», а нужно { $digit } или пусто
NoCustomaryAlphabet = слишком мало символов для сетки { $size }x{ $size }
AmbiguousZero = 0 может быть и пустой клеткой, и значением
NumbersFromZero = похоже, числа идут с 0; запишите их от 1 до { $size } или по одному символу
TooFewLetters = разных букв дано только { $found } из { $size }, и остальные неизвестны
TooManyLetters = разных букв: { $found }, а нужно { $size }
AmbiguousAlphabet = неясно, начинаются ли символы с 1 или с 0
UnusableLetters = эти буквы не могут быть символами

## Shapes

Shape-Size = сторона сетки равна { $first }, а допустимы от 4 до 36
Shape-FlatBox = в блоке нужны хотя бы две строки и два столбца
Shape-Region = клеток в фигуре { $region }: { $cells }, а нужно { $expected }
Shape-Overlap = сеток должно быть от 1 до 16, в пределах 255 строк и столбцов, с целыми общими блоками
Shape-CrowdedSamurai = угловые сетки самурая соприкоснутся; нужны блоки от 3x3
Puzzle-CellCount = { CellCount }
Puzzle-Digit = цифра { $digit } в сетке, где цифры идут до { $size }
Puzzle-SymbolCount = символов: { $found }, а нужно { $expected }
BadAnnotation = не удаётся понять «{ $first }»
BadSum = не удаётся понять «{ $first }»; пишите sum=0:r1c1+2*r1c2-1*r1c3, с множителем после каждого минуса
StrayCell = «{ $first }» стоит отдельно от правила; соединяйте клетки правила знаком +, без пробелов
BoxesDoNotFit = блоки { $rows }x{ $columns } не подходят к сетке { $size }x{ $size }
MissingMap = в сетке { $size }x{ $size } нет блоков, поэтому за ней нужна карта фигур
MapWithoutPuzzle = карта фигур без сетки
MapOnItsOwnLine = карта фигур стоит отдельно; запишите её в строке задачи
InMap = в карте фигур: { $first-error }

## Given solutions

InSolution = в решении: { $first-error }
SolutionAsNumber = таблица превратила решение в число «{ $first }»
SolutionWithoutPuzzle = решение, задача к которому отсутствует или оборвана
LateAnswer = первый ответ в «{ $first }» стоит слишком поздно, чтобы проверить строки до него
UnpairedAnswers = ответы в «{ $first }» не удаётся сопоставить с задачами
SectionOfSolutions = решения в отдельном разделе читаются как задачи; поставьте каждое сразу после его задачи
NoGridInAnswer = в «{ $first }» нет сетки
NoKeyToKeep = ни в одной записи нет ключа «{ $name }»

## Rules

UnknownRule = правило «{ $first }» в такой записи неизвестно
RuleApart = правило «{ $first }» записано в отдельной строке, без задачи
Contradiction = правило «{ $first }» и включено, и выключено
BadRule = не удаётся понять то, что записано в «{ $first }»
PartialRegions = правило «{ $first-rule }» зависит от фигур, а они не делят сетку поровну
UnclearCages = неясно, нумеруются ли клетки областей с 0 или с 1; назовите их как r1c1
KillerWithoutCages = сумдоку без областей
BadKiller = это запись сумдоку, но { $first-words }
DamagedLink = ссылка повреждена или оборвана
ShortLink = короткой ссылке «{ $name }» нужен её сервер; { $data ->
        [none] откройте её и дайте длинный адрес, на который она ведёт
       *[other] откройте { $data } и дайте текст оттуда
    }
UnusualGrid = сетка не квадратная, с полями, больше 16x16 или с цифрами не от 1 до длины стороны
NoEnd = у «{ $first }» нет End
JoinedLines = строки ISS до пустой строки считаются одной задачей; если задач несколько, разделите их пустыми
    строками
ItemsApart = этот текст ISS — отдельная задача; если он относится к сетке выше, запишите и её цифры как текст ISS
JigsawWithoutMap = фигурное судоку без карты фигур
UnreadableMap = фигуры не образуют карту этой сетки
Puzzle-Rule-Shape = дополнительные правила возможны только в одной сетке со стороной до 16
Puzzle-Rule-TooMany = больше 2000 правил или больше 512 клеток в одном
Puzzle-Rule-Outside = в правиле «{ $first-rule }» есть клетка { $second } за пределами сетки
Puzzle-Rule-Repeated = в правиле «{ $first-rule }» клетка { $second } указана дважды
Puzzle-Rule-Needs = правило «{ $first-rule }» требует: { $second-words }
Puzzle-Rule-TooLarge = у правила «{ $first-rule }» вместе с предыдущими слишком много состояний
Puzzle-Rule-Word = это не правило в однострочной записи

## What a rule needs, and what is wrong with a killer's text

no-cells = без клеток
a-cell = хотя бы одну клетку
two-cells = две клетки
two-cells-or-more = не меньше двух клеток
three-cells-or-more = не меньше трёх клеток
an-even-number-of-cells = чётное число клеток
a-whole-diagonal = целую диагональ
a-whole-row-or-column = целую строку или столбец
up-to-four-cells-and-their-digits = до четырёх клеток и их цифры
a-bulb-of-up-to-three-cells-and-a-shaft = кружок до трёх клеток и стрелку
no-number = без числа
one-number = одно число
one-number-at-most = не больше одного числа
one-digit = одну цифру
a-sum-above-0 = сумму больше 0
a-sum-from-1-to-99 = сумму от 1 до 99
digits-that-the-grid-has = цифры, которые есть в сетке
a-number-of-runs-that-its-cells-can-be-parted-into = число частей, на которое делятся его клетки
a-total = сумму
a-regular-expression = регулярное выражение
its-states = свои состояния
alternatives-whose-rules-have-cells = варианты, у правил которых есть клетки
a-side-of-9 = сторону 9
a-side-of-4-9-or-16 = сторону 4, 9 или 16
it-should-have-81-numbers = в ней должно быть 81 число
it-should-have-81-characters = в ней должен быть 81 символ
a-character-is-neither-a-sum-nor-an-arrow = один из символов — не сумма и не стрелка
an-arrow-leaves-the-grid = стрелка выходит за сетку
some-arrows-go-round-in-a-circle = стрелки идут по кругу

## Saved games

Newer = игра сохранена в формате { $first }, который новее этой версии
Damaged = сохранённая игра повреждена ({ $first })

## Setting

NoCells = сначала выберите клетки
RegionSize = в фигуре должно быть клеток: { $first }
Direction = выберите клетку у края, а затем следующую, на которую смотрит число
Neighbours = выберите две соседние клетки
Value = значение «{ $first }» не подходит к этому правилу
