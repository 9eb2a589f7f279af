## Arguments that a call of the package cannot take. Names between backticks are not translated.

text-wanted =
    { $what ->
       *[board] The board must be given as text.
        [link] The link must be given as text.
        [cycles] The cycles must be given as text.
        [assignment] The assignment's link must be given as text.
        [name] The name must be given as text.
        [moves] The moves must be given as text, such as R2ULD.
        [printable] Only text can be made printable.
    }
bytes-wanted = The bytes must be given as a Uint8Array.
options-not-an-object = The options must be given as an object, such as { "{" } goal: "snail" { "}" }.
answers-not-a-list = The answers must be a list, such as [{ "{" } given: "yes" { "}" }].
record-wanted = An object is wanted, with the fields { SERIES($fields) }.
field-missing = The field `{ $name }` is missing.
name-unknown =
    { $what ->
       *[option] There is no option `{ $name }`.
        [field] There is no field `{ $name }`.
    }
name-mistyped =
    { $what ->
       *[option] There is no option `{ $name }`. Did you mean `{ $meant }`?
        [field] There is no field `{ $name }`. Did you mean `{ $meant }`?
    }
value-refused =
    { $what ->
       *[option] The option `{ $name }` must be { $wanted }, but it is { $given }.
        [field] The field `{ $name }` must be { $wanted }, but it is { $given }.
    }
# The name of a type, for `$wanted` above.
value-wanted =
    { $type ->
       *[string] a string
        [flag] true or false
        [whole] a whole number, 0 or more
        [seed] a whole number below 2⁵³ in size
        [mebibytes] a number of MiB, 0 or more
        [milliseconds] a number of milliseconds, 0 or more
        [list] a list
        [object] an object
        [function] a function
        [moves] a string, or a list of cell numbers
        [deal] "mixed", or such as { "{" } deep: 12 { "}" }
        [points] an object of whole numbers
        [names] an object of names
        [keys] a list of keys
        [texts] a list of texts
        [choice] one of { SERIES($choices) }
    }
# The name of a type, for `$given` above.
value-type =
    { $type ->
        [list] a list
       *[object] an object
        [function] a function
        [bigint] a bigint
        [symbol] a symbol
    }
moves-not-in-pairs = The `moves` must be cell numbers in pairs: from, to, from, to…
moves-faulty = These moves cannot be made. { $fault }
cycles-need-first = These cycles share a tile, so their order matters. Set `first` to "left" or "right".
task-refused = Task { $number }: { $cause }
answer-refused = Answer { $number }: { $cause }

## Answers that cannot be given.

too-few-reachable = Too few positions can be reached: { $found }, and { $wanted } different ones are wanted.
too-few-at-distance = Too few positions lie at distance { $distance }: { $found }, and { $wanted } different ones are wanted.
one-solution-wanted = This text holds { $count } solutions or boards, and only one is wanted here.
# Stands where a file's name would.
hand-ins-unnamed = The text

## Starting.

wasm-not-loaded = slidelab could not start ({ $detail }). In a bundle, give `init({ "{" } wasm { "}" })` the address or the bytes of slidelab/slidelab.wasm.
language-unknown = There is no catalogue for the language “{ $language }”. The languages are: { SERIES($known) }.
