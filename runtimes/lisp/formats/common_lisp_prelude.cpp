#include "runtimes/lisp/formats/common_lisp_prelude.h"

#include "runtimes/core/language/text.h"
#include "runtimes/lisp/syntax/builtins.h"

#include <algorithm>
#include <vector>

namespace karakuri::lisp {

namespace {

/// Each definition starts in column 1, with its name second, and comes after those that it needs.
constexpr std::string_view prelude = R"lisp(
(cl:defun %fail (code cl:&optional value)
  (cl:error "~A ~@[~S~]" code value))
(cl:defun %truth (x) (cl:if x t nil))
(cl:defun %call (f cl:&rest arguments)
  (cl:cond ((cl:functionp f) (cl:apply f arguments))
           ((cl:and (cl:symbolp f) (cl:fboundp f)) (cl:apply f arguments))
           (t (%fail "A2" f))))
(cl:defun %set (name value code)
  (cl:if (cl:boundp name) (cl:set name value) (%fail code name)))
(cl:defmacro %setq (name value) `(%set ',name ,value "A4"))
(cl:defun %fit (n)
  (cl:if (cl:typep n '(cl:or cl:float (cl:signed-byte 64))) n (%fail "G1")))
(cl:defun %alike (numbers)
  (cl:if (cl:every #'cl:integerp numbers)
         numbers
         (cl:mapcar (cl:lambda (n) (cl:float n 1d0)) numbers)))
(cl:defun %fold (operation numbers)
  (cl:reduce (cl:lambda (x y) (%fit (cl:funcall operation x y)))
             (%alike numbers)))
(cl:defun %near (x y) (cl:< (cl:abs (cl:- x y)) 3d-6))
(cl:defun %equal (x y)
  (cl:loop (cl:cond ((cl:eql x y) (cl:return t))
                    ((cl:and (cl:numberp x) (cl:numberp y)) (cl:return (%near x y)))
                    ((cl:or (cl:atom x) (cl:atom y)) (cl:return nil))
                    ((cl:not (%equal (cl:pop x) (cl:pop y))) (cl:return nil)))))
(cl:defun %quotient (x y)
  (cl:if (cl:integerp x) (cl:values (cl:truncate x y)) (cl:/ x y)))
(cl:defun %remainder (x y)
  (cl:let ((exact (cl:rem (cl:rational x) (cl:rational y))))
    (cl:if (cl:integerp x) exact (cl:float exact 1d0))))
(cl:defun %write-float (x)
  (cl:let ((size (cl:abs (cl:rational x))) (power 0))
    (cl:unless (cl:zerop size)
      (cl:loop :while (cl:>= size (cl:expt 10 (cl:1+ power))) :do (cl:incf power))
      (cl:loop :while (cl:< size (cl:expt 10 power)) :do (cl:decf power)))
    (cl:let ((digits (cl:round size (cl:expt 10 (cl:- power 7)))))
      (cl:when (cl:= digits 100000000) (cl:setq digits 10000000) (cl:incf power))
      (cl:let* ((plain (cl:<= -4 power 7)) (places (cl:if plain (cl:- 7 power) 7)))
        (cl:multiple-value-bind (whole part) (cl:floor digits (cl:expt 10 places))
          (cl:format t "~:[~;-~]~D.~1,,,'0A~:[E~D~;~]" (cl:minusp x) whole
                     (cl:string-right-trim "0" (cl:format nil "~v,'0D" places part))
                     plain power))))))
(cl:defun %write (x)
  (cl:etypecase x
    (cl:symbol (cl:write-string (cl:symbol-name x)))
    (cl:integer (cl:format t "~D" x))
    (cl:float (%write-float x))
    (cl:cons (cl:write-string "(")
             (cl:loop :for (item . rest) :on x
                      :do (%write item)
                          (cl:when rest (cl:write-string " "))
                          (cl:unless (cl:listp rest) (cl:write-string ". ") (%write rest)))
             (cl:write-string ")")))
  x)
(cl:defvar %line "")
(cl:defun %numeral (text)
  (cl:let* ((bare (cl:if (cl:find (cl:char text 0) "+-") (cl:subseq text 1) text))
            (shape (cl:remove-if #'cl:digit-char-p bare))
            (q (cl:position #\Q text)))
    (cl:cond ((cl:or (cl:string= bare "") (cl:not (cl:digit-char-p (cl:char bare 0)))) nil)
             ((cl:string= shape "") (%fit (cl:parse-integer text)))
             ((cl:and (cl:string= shape "Q") (cl:not (cl:find-if (cl:lambda (c) (cl:find c "89")) text :end q)))
              (%fit (cl:* (cl:parse-integer text :end q :radix 8)
                          (cl:expt 8 (cl:or (cl:parse-integer text :start (cl:1+ q) :junk-allowed t) 0)))))
             ((cl:and (cl:member shape '("." ".E" ".E+" ".E-") :test #'cl:string=)
                      (cl:digit-char-p (cl:char text (cl:1- (cl:length text)))))
              (cl:let ((cl:*read-default-float-format* 'cl:double-float))
                (cl:values (cl:read-from-string text)))))))
(cl:defun %token ()
  (cl:loop :while (cl:string= (cl:setq %line (cl:string-left-trim '(#\Space #\, #\Tab #\Return) %line)) "")
           :do (cl:finish-output)
               (cl:setq %line (cl:or (cl:read-line cl:*standard-input* nil) (%fail "R4"))))
  (cl:flet ((end (marks)
              (cl:or (cl:position-if (cl:lambda (c) (cl:or (cl:char<= c #\Space) (cl:find c marks))) %line)
                     (cl:length %line)))
            (take (end) (cl:prog1 (cl:subseq %line 0 end) (cl:setq %line (cl:subseq %line end))))
            (named (name) (cl:values (cl:intern name :program))))
    (cl:let ((mark (cl:char %line 0)))
      (cl:cond ((cl:find mark "().") (take 1) mark)
               ((cl:find mark "'[];") (%fail "R3" mark))
               ((cl:and (cl:find mark "$\\") (cl:eql (cl:position mark %line :start 1) 1))
                (cl:let ((end (cl:position (cl:char %line 2) %line :start 3)))
                  (named (cl:subseq (take (cl:1+ end)) 3 end))))
               ((%numeral (cl:string-upcase (cl:subseq %line 0 (end "(),'[];"))))
                (%numeral (cl:string-upcase (take (end "(),'[];")))))
               (t (cl:let ((name (cl:string-upcase (take (end "(),.'[];")))))
                    (cl:or (%numeral name) (named name))))))))
(cl:defun %datum (token)
  (cl:cond ((cl:eql token #\()
            (cl:loop :for next := (%token)
                     :until (cl:eql next #\))
                     :if (cl:and items (cl:eql next #\.))
                       :return (cl:prog1 (cl:nconc items (%datum (%token)))
                                 (cl:unless (cl:eql (%token) #\)) (%fail "R2")))
                     :collect (%datum next) :into items
                     :finally (cl:return items)))
           ((cl:characterp token) (%fail "R1" token))
           (t token)))
(cl:defmacro %properties (symbol) `(cl:get ,symbol 'properties))
(cl:defun %after (x indicator)
  (cl:member indicator (cl:if (cl:symbolp x) (%properties x) x)))
(cl:defun %put (symbol indicator value)
  (cl:if (cl:cdr (%after symbol indicator))
         (cl:setf (cl:cadr (%after symbol indicator)) value)
         (cl:setf (%properties symbol) (cl:list* indicator value (%properties symbol))))
  value)
(cl:defmacro %csetq (name value) `(%put ',name 'apval (cl:list ,value)))
(cl:defun %apval (name) (cl:caadr (cl:or (%after name 'apval) (%fail "A8" name))))
(cl:defmacro %constant (name) `(cl:if (%after ',name 'apval) (%apval ',name) ,name))
(cl:defvar %gensyms 0)
(cl:defun cons (x y) (cl:cons x y))
(cl:defun atom (x) (cl:or (cl:symbolp x) (cl:numberp x)))
(cl:defun eq (x y) (cl:eql x y))
(cl:defun equal (x y) (%equal x y))
(cl:defun null (x) (cl:null x))
(cl:defun not (x) (cl:null x))
(cl:defun list (cl:&rest items) (cl:copy-list items))
(cl:defun rplaca (x y) (cl:rplaca x y))
(cl:defun rplacd (x y) (cl:rplacd x y))
(cl:defun append (x y) (cl:append x y))
(cl:defun nconc (x y) (cl:nconc x y))
(cl:defun conc (cl:&rest lists) (cl:apply #'cl:nconc lists))
(cl:defun copy (x) (cl:copy-tree x))
(cl:defun reverse (x) (cl:reverse x))
(cl:defun length (x) (cl:length x))
(cl:defun member (x l) (%truth (cl:member x l :test #'%equal)))
(cl:defun efface (x l) (cl:delete x l :test #'%equal :count 1))
(cl:defun subst (new old z) (cl:subst new old (cl:copy-tree z) :test #'%equal))
(cl:defun sublis (pairs z) (cl:sublis pairs (cl:copy-tree z) :test #'%equal))
(cl:defun pair (x y)
  (cl:if (cl:= (cl:length x) (cl:length y))
         (cl:mapcar #'cl:cons x y)
         (%fail (cl:if (cl:< (cl:length x) (cl:length y)) "F2" "F3"))))
(cl:defun sassoc (key pairs u) (cl:or (cl:assoc key pairs) (%call u)))
(cl:defun maplist (l f) (cl:maplist (cl:lambda (tail) (%call f tail)) l))
(cl:defun mapcon (l f) (cl:mapcon (cl:lambda (tail) (%call f tail)) l))
(cl:defun map (l f) (cl:mapl (cl:lambda (tail) (%call f tail)) l) nil)
(cl:defun search (l p f u)
  (cl:loop :for tail :on l
           :when (%call p tail) :return (%call f tail)
           :finally (cl:return (%call u nil))))
(cl:defun prog2 (x y) (cl:prog2 x y))
(cl:defun error (x) (%fail "A1" x))
(cl:defun set (name value) (%set name value "A5"))
(cl:defun cset (name value) (%put name 'apval (cl:list value)))
(cl:defun get (x indicator) (cl:cadr (%after x indicator)))
(cl:defun prop (x indicator u)
  (cl:if (%after x indicator) (cl:cdr (%after x indicator)) (%call u)))
(cl:defun deflist (entries indicator)
  (cl:loop :for (name value) :in entries :do (%put name indicator value) :collect name))
(cl:defun attrib (x l)
  (cl:if (cl:symbolp x) (cl:setf (%properties x) (cl:nconc (%properties x) l)) (cl:nconc x l))
  l)
(cl:defun remprop (symbol indicator)
  (cl:loop :for tail := (%after symbol indicator) :while tail
           :do (cl:setf (%properties symbol)
                        (cl:nconc (cl:ldiff (%properties symbol) tail) (cl:cddr tail)))))
(cl:defun flag (symbols flag)
  (cl:dolist (symbol symbols) (cl:pushnew flag (%properties symbol))))
(cl:defun remflag (symbols flag)
  (cl:dolist (symbol symbols)
    (cl:setf (%properties symbol) (cl:delete flag (%properties symbol)))))
(cl:defun gensym () (cl:make-symbol (cl:format nil "G~5,'0D" (cl:incf %gensyms))))
(cl:defun plus (cl:&rest numbers) (%fold #'cl:+ (cl:cons 0 numbers)))
(cl:defun times (cl:&rest numbers) (%fold #'cl:* (cl:cons 1 numbers)))
(cl:defun difference (x y) (%fit (cl:- x y)))
(cl:defun minus (x) (%fit (cl:- 0 x)))
(cl:defun add1 (x) (%fit (cl:1+ x)))
(cl:defun sub1 (x) (%fit (cl:1- x)))
(cl:defun quotient (x y) (%fold #'%quotient (cl:list x y)))
(cl:defun remainder (x y) (%fold #'%remainder (cl:list x y)))
(cl:defun divide (x y)
  (cl:list (%fold #'%quotient (cl:list x y)) (%fold #'%remainder (cl:list x y))))
(cl:defun max (x cl:&rest more) (%fold #'cl:max (cl:cons x more)))
(cl:defun min (x cl:&rest more) (%fold #'cl:min (cl:cons x more)))
(cl:defun recip (x) (cl:if (cl:integerp x) 0 (cl:/ x)))
(cl:defun expt (x y)
  (cl:cond ((cl:and (cl:floatp y) (cl:minusp x)) (%fail "I2"))
           ((cl:and (cl:integerp x) (cl:integerp y)) (%fit (cl:truncate (cl:expt x y))))
           ((cl:zerop y) 1d0)
           (t (cl:realpart (cl:expt (cl:float x 1d0) y)))))
(cl:defun lessp (x y) (cl:< x y))
(cl:defun greaterp (x y) (cl:> x y))
(cl:defun minusp (x) (cl:minusp x))
(cl:defun zerop (x) (%near x 0))
(cl:defun onep (x) (%near x 1))
(cl:defun numberp (x) (cl:numberp x))
(cl:defun fixp (x) (cl:integerp (cl:+ x)))
(cl:defun floatp (x) (cl:floatp (cl:+ x)))
(cl:defun logand (cl:&rest integers) (cl:apply #'cl:logand integers))
(cl:defun logor (cl:&rest integers) (cl:apply #'cl:logior integers))
(cl:defun logxor (cl:&rest integers) (cl:apply #'cl:logxor integers))
(cl:defun leftshift (x n) (%fit (cl:* (cl:signum x) (cl:ash (cl:abs x) n))))
(cl:defun read () (%datum (%token)))
(cl:defun print (x) (%write x) (cl:terpri) x)
(cl:defun punch (x) (%write x) (cl:terpri) x)
(cl:defun prin1 (x) (%write x))
(cl:defun terpri () (cl:terpri) nil)
(cl:defun reclaim () nil))lisp";

struct Entry {
    std::string name;
    std::string text;
};

const std::vector<Entry> &entries()
{
    static const std::vector<Entry> all = [] {
        std::vector<Entry> found;
        for (const std::string_view line : splitLines(prelude.substr(1))) {
            if (line.starts_with('('))
                found.push_back({std::string(split(line, ' ')[1]), {}});
            found.back().text += std::string(line) + '\n';
        }
        for (const Builtin &builtin : builtins()) {
            const std::string name = lowerCased(builtin.name);
            if (builtin.cxrPath != 0)
                found.push_back({name, "(cl:defun " + name + " (x) (cl:" + name + " x))\n"});
            else if (builtin.isIgnored)
                found.push_back(
                    {name, "(cl:defun " + name + " (cl:&rest arguments) arguments nil)\n"});
        }
        return found;
    }();
    return all;
}

} // namespace

bool isInPrelude(const std::string &name)
{
    return std::ranges::any_of(entries(), [&](const Entry &entry) { return entry.name == name; });
}

std::string preludeFor(std::set<std::string> names)
{
    std::string text;
    for (auto entry = entries().rbegin(); entry != entries().rend(); ++entry) {
        if (!names.contains(entry->name))
            continue;
        const std::string &definition = entry->text;
        text.insert(0, definition);
        for (std::size_t at = definition.find('%'); at != std::string::npos;
             at = definition.find('%', at + 1))
            names.insert(definition.substr(at, definition.find_first_of(" )\n", at) - at));
    }
    return text;
}

} // namespace karakuri::lisp
