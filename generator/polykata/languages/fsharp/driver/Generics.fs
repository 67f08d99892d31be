/// Does for a function without annotations what the compiler would do where it is called.
module Polykata.Generics

open System
open System.Collections.Generic
open System.Reflection
open Microsoft.FSharp.Reflection

/// The type that each type variable stands for.
type Solved = Dictionary<Type, Type>

let private definition (type': Type) =
    if type'.IsGenericType then type'.GetGenericTypeDefinition() else type'

/// The parameters of a curried function's type, at most `count` of them, and what is left.
let rec uncurry count (type': Type) =
    if count > 0 && definition type' = typedefof<obj -> obj> then
        let parameters, result = uncurry (count - 1) type'.GenericTypeArguments[1]
        type'.GenericTypeArguments[0] :: parameters, result
    else
        [], type'

let rec unify (solved: Solved) (found: Type) (wanted: Type) =
    if found.IsGenericParameter then
        solved.TryAdd(found, wanted) && Array.forall (fun bound -> accepts solved bound wanted) (found.GetGenericParameterConstraints())
        || solved[found] = wanted
    else
        definition found = definition wanted
        && Array.forall2 (unify solved) found.GenericTypeArguments wanted.GenericTypeArguments

/// A parameter also takes what can be upcast to it, as a `seq` takes a list.
and accepts solved (parameter: Type) (given: Type) =
    let isIt face = definition face = definition parameter

    match given.GetInterfaces() |> Array.tryFind isIt with
    | Some face -> unify solved parameter face
    | None -> parameter = typeof<obj> || unify solved parameter given

let rec private substitute (solved: Solved) (type': Type) =
    if type'.IsGenericParameter then
        solved.GetValueOrDefault(type', type')
    elif type'.IsGenericType then
        (definition type').MakeGenericType(Array.map (substitute solved) type'.GenericTypeArguments)
    else
        type'

let private operandsOf (witness: Type) =
    let operands, result = uncurry Int32.MaxValue witness
    List.filter ((<>) typeof<unit>) operands, result

/// The compiler begins these names with a small letter, and numbers those that repeat.
let private constraintOf (parameter: ParameterInfo) =
    match parameter.Name with
    | "log10" -> "Log10"
    | "atan2" -> "Atan2"
    | name ->
        let plain = name.TrimEnd("0123456789".ToCharArray())
        if plain.Contains '_' then plain else plain.Substring(0, 1).ToUpper() + plain.Substring 1

/// The members that could meet a static constraint, such as `op_Addition` or `get_Length`.
let private membersFor (name: string) (operands: Type list) (result: Type) =
    [ for owner in operands @ [ result ] do
          for method in owner.GetMethods() do
              let own = [ for x in method.GetParameters() -> x.ParameterType ]

              if (method.Name = name || "get_" + method.Name = name)
                 && (if method.IsStatic then own else owner :: own) = operands then
                  method ]

/// Operators of primitive types are no members; FSharp.Core has them under other names.
let private primitive (name: string) (operands: Type list) (result: Type) =
    let plain = name.Replace("op_", "").Replace("get_", "Generic") + "Dynamic"

    match typeof<unit>.Assembly.GetType("Microsoft.FSharp.Core.LanguagePrimitives").GetMethod plain with
    | null -> raise (ArgumentException name)
    | method when method.GetGenericArguments().Length = 1 -> method.MakeGenericMethod result
    | method -> method.MakeGenericMethod(Array.ofList (operands @ [ result ]))

let private witness (parameter: ParameterInfo) =
    let operands, result = operandsOf parameter.ParameterType

    let method =
        membersFor (constraintOf parameter) operands result
        |> List.tryFind (fun method -> method.ReturnType = result)
        |> Option.defaultWith (fun () -> primitive (constraintOf parameter) operands result)

    let rec curried (type': Type) (given: obj list) =
        match uncurry 1 type' with
        | [ taken ], rest ->
            FSharpValue.MakeFunction(type', fun x -> curried rest (if taken = typeof<unit> then given else given @ [ x ]))
        | _ ->
            let target, arguments = if method.IsStatic then null, given else given.Head, given.Tail
            method.Invoke(target, BindingFlags.DoNotWrapExceptions, null, Array.ofList arguments, null)

    curried parameter.ParameterType []

/// The method to call, and the arguments that go before the solution's own. An `inline` function
/// with static constraints has a twin, `name$W`, that takes a function for each constraint.
let instantiate (solved: Solved) (method: MethodInfo) =
    let twin = method.DeclaringType.GetMethod(method.Name + "$W")
    let target = if isNull twin then method else twin
    let count = target.GetParameters().Length - method.GetParameters().Length

    for own, its in Array.zip (method.GetGenericArguments()) (target.GetGenericArguments()) do
        if solved.ContainsKey own then
            solved[its] <- solved[own]

    // The type of `a + b` in `a + b + c` shows in no signature; each pass finds more of those.
    for _ in 1..count do
        for parameter in Array.take count (target.GetParameters()) do
            match operandsOf (substitute solved parameter.ParameterType) with
            | first :: _ as operands, result when not first.ContainsGenericParameters ->
                for operand in List.filter (fun (x: Type) -> x.IsGenericParameter) operands do
                    solved.TryAdd(operand, first) |> ignore

                if result.IsGenericParameter then
                    let members = membersFor (constraintOf parameter) operands first
                    solved.TryAdd(result, (if members.IsEmpty then first else members.Head.ReturnType)) |> ignore
            | _ -> ()

    if target.IsGenericMethodDefinition then
        let free = if count > 0 then typeof<int> else typeof<obj>
        let closed = target.MakeGenericMethod [| for x in target.GetGenericArguments() -> solved.GetValueOrDefault(x, free) |]
        closed, Array.map witness (Array.take count (closed.GetParameters()))
    else
        target, [||]

/// A type as F# writes it.
let rec show (type': Type) : string =
    let tight (part: Type) =
        if FSharpType.IsTuple part || FSharpType.IsFunction part then "(" + show part + ")" else show part

    let parts = type'.GenericTypeArguments

    match type'.Name.Split('`').[0] with
    | name when type'.IsGenericParameter -> "'" + name
    | _ when type'.IsArray -> tight (type'.GetElementType()) + " array"
    | "Tuple" -> String.Join(" * ", Array.map tight (FSharpType.GetTupleElements type'))
    | "FSharpFunc" when FSharpType.IsFunction parts[0] -> tight parts[0] + " -> " + show parts[1]
    | "FSharpFunc" -> show parts[0] + " -> " + show parts[1]
    | "FSharpList" -> tight parts[0] + " list"
    | "FSharpOption" -> tight parts[0] + " option"
    | "IEnumerable" when parts.Length = 1 -> tight parts[0] + " seq"
    | name when parts.Length > 0 -> name.Replace("FSharp", "") + "<" + String.Join(", ", Array.map show parts) + ">"
    | "Int32" -> "int"
    | "Double" -> "float"
    | "Single" -> "float32"
    | "Boolean" -> "bool"
    | "BigInteger" -> "bigint"
    | "Object" -> "obj"
    | "String" | "Unit" | "Decimal" as name -> name.ToLower()
    | name -> if type'.IsPrimitive then name.ToLower() else name
