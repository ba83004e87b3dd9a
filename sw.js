// Keeps one whole release of the game for offline play.

// generated: release
const RELEASE = {
  "site": {
    "version": "04cebdd3b084",
    "files": {
      "game/__init__.py": "sha256-CoZiy1UwT2cEvmjnlggpslqKSvdG4OsxzEzm9b7m3II=",
      "game/app/__init__.py": "sha256-jW5GU8ztmaT5S0eOJG4+ffzMoYryGVJLkAtKyFifXy8=",
      "game/app/actions/__init__.py": "sha256-ysru+uPcmKqZcDolnvcw440ACIy7pp1GQmiNnvKxADA=",
      "game/app/actions/challenges.py": "sha256-PfygKrnOLKsEQYF/5eJSx9OmAHwUypU3iq9f2lq4Ehw=",
      "game/app/actions/coaching.py": "sha256-YkBiTwHQjL06838eyG2h9JJ/HkZG4p6iPw4CipxVh/Q=",
      "game/app/actions/editing.py": "sha256-wmKLJKg6kxul79Bh0eVjg87OzjeYnIyB+LOsNkRA8Ck=",
      "game/app/actions/games.py": "sha256-YPrcixS3dKMqm/OqFwYZz5cgIoEQ12/C5hwNgxZQx0c=",
      "game/app/actions/keys.py": "sha256-xQwmMcwsJYG4+22ci0hK9cDu3xBoEw9HC0I8Lv4pdSY=",
      "game/app/actions/screens.py": "sha256-5EUgSI3ju7a2AOhl3M5XpGTg7EPy7DZgLQVB8L0qsis=",
      "game/app/clock.py": "sha256-537Z3PV1lmxBXNmAx3+1SIVTDN3rrkakzIVgNlhE8wo=",
      "game/app/coach/__init__.py": "sha256-EYVbj0QR/bhGy3aSNpg1Q7w8aPediiQHULykkBCSMd4=",
      "game/app/coach/pages.py": "sha256-moJ59HncVbuokXkMDID7puXiO3MawptJk66d2VYTMao=",
      "game/app/coach/reviews.py": "sha256-oeSqV6sc7aOTfYrKkGYslgrxLdRAwrAcinc8cSzEuuU=",
      "game/app/coach/tips.py": "sha256-4QkfU/w5vDneP65UG4qvFp3/NpiFUlNQmkla+pdJoeM=",
      "game/app/coach/warnings.py": "sha256-4e600QWgo+aApY89B1ciN43Gg2X1mxIBccNSfxGGlvk=",
      "game/app/consequences.py": "sha256-AeGieODKtlFswhF6rpbIl8qTYnpYX3fwWl9rTzgnbtA=",
      "game/app/errors.py": "sha256-VJzGcSit1PfatNKcS1IKzXa02a70KBBnHZlN+PXdq3M=",
      "game/app/jobs.py": "sha256-SimB+HVEW4fBAjw0zaQgA2z27VMAEWJusfJEo+kOmZU=",
      "game/app/kinds/__init__.py": "sha256-Fo86sgCNrQ6X/uDlI00dbWDEW4r8oHj/LJ3sEBEToeQ=",
      "game/app/kinds/daily.py": "sha256-sXU/e77aSduQjnP22D8GaW+vhcqrK+QeGaZ2kSwL5g8=",
      "game/app/kinds/links.py": "sha256-GSGnjF8G5EIjKJfxyksdp8NS95zW94DnNkLf4hZ8mtw=",
      "game/app/play/__init__.py": "sha256-ixG3vXf85wZ36/5K0qJviBbHsF5D9yab64QMuDu04Xk=",
      "game/app/play/credits.py": "sha256-vs9JEwHDHuW/VeY2vMTytdIN3IxhpVXBeBckcctledM=",
      "game/app/play/editor.py": "sha256-SklTusWJRj15qG5yS38lbw5+TLiQMsTjpjnk89nHWV4=",
      "game/app/play/notation.py": "sha256-o7zUK1Kq3bk1wkVF5s7Wr9vAKVEJ9vNr4fBjouPVfhY=",
      "game/app/play/notes.py": "sha256-P4/1ntUlOZU3huNgF16E78QTpwcWoMtvzIYvbg+VkME=",
      "game/app/play/play.py": "sha256-X27mXOX2uumuh1jCgp7QCfgdupy1Tu5axXRII/OLUSI=",
      "game/app/play/stats.py": "sha256-qRFay8zZDwcjjMkelnxlnkcC3hZNCNaSIOMWpBKfhG0=",
      "game/app/session.py": "sha256-lhtCNs6NqXxKpt+9xeXGi19yJ7zBuqyU8iRT0MjDE08=",
      "game/app/settings.py": "sha256-EFdT4SfaqsEebHaBt9+FS/XJbydafFi4SqelDiKCiFw=",
      "game/app/state.py": "sha256-2ZiHYScrKH4vX2Vo65vZYK2kRnHlDlFodjIUqx6N+7w=",
      "game/app/storage/__init__.py": "sha256-JDKZUlb9vuuJtmF4wi4FbZMgFP78K01QYnkL8Vd84nU=",
      "game/app/storage/backup.py": "sha256-NROaUnX+rq8lVkD1AWfY7nvTigsqB3IRk3fIIcnkeqM=",
      "game/app/storage/preferences.py": "sha256-CzX9LHM7rRV1dMHoQ7avDNszA1xgDy0mvxXh2iL7WAM=",
      "game/app/storage/records.py": "sha256-y6X/MPx67+Lt2OyRMv7UA1n64ugYip2I3iWYHO/hbEo=",
      "game/app/storage/safe_storage.py": "sha256-CmFFjX7/iuicz88lVNUC5BUP/E2cbudOkaGXKgUsVF8=",
      "game/app/storage/saves.py": "sha256-6+XD4g1TP3J526aVrP6Gbmi0dCrjQ9NhmGyoQTpVC6Y=",
      "game/app/storage/store.py": "sha256-iMhtFmTmmLXlVVMKbadkrGbJTB3uET5lv/U6eb5K0Gg=",
      "game/app/storage/transfer.py": "sha256-jWfQ2ruSZMD1Z/vsIPUcY4RCqusoy4uHeYa6JXpuGag=",
      "game/app/words/__init__.py": "sha256-Rmug/niZMYSLU12RVz1/V6lwOdxxO2+17oLzTwAwOCk=",
      "game/app/words/language.py": "sha256-37Ps8+rmOze97GFrV7xbqZAij4WzbA1q+L9uV6JLNX0=",
      "game/app/words/phrases.py": "sha256-n1yXBQcvULdxwcWkTSCvvBP0mrBJCkxA56lzWDDXPmE=",
      "game/app/words/sharing.py": "sha256-h000gLgNzegkKSrG0eB2ZgxpmRpD5YzJzcQFh1Afr3o=",
      "game/app/words/status.py": "sha256-0RTFH77pruVN+W+IippiuO3Aq884D1U9BuLcDH9qGcc=",
      "game/rules/__init__.py": "sha256-+mXJ0RnO/kz8ug6nHMcRpecIxJiJ+R1Xt+Cdee8Bw/g=",
      "game/rules/errors.py": "sha256-LjJ2oDmw60+7eWGonj42omLy65jamcnyt6FzCPMWxBc=",
      "game/rules/game.py": "sha256-UBCBSMLSzJfiFH2pJ6MEiDfrv/OjG6nIiM7cm5G+zXA=",
      "game/rules/levels.py": "sha256-J49HDriYltMWKtyVfeFcmQB29JYsFkjCZG1XwLHrjMs=",
      "game/rules/pegs.py": "sha256-si65yOhN3Z6xLPCwvzDcOAiOvgji1HoYllXPGObu6ZI=",
      "game/rules/scoring.py": "sha256-pyh3wQ2zonaivbLFCzUbDq4Hfwc1OvT8g06t2TrHtmY=",
      "game/rules/secrets.py": "sha256-H5aJm/ybLjyMMkDBqbaZoydPKvRPtYDii2VvA9ewgC4=",
      "game/solver/__init__.py": "sha256-x0KhFRnhwwLc8eR8A/94eBNvsZnOCdnZFoy2OjboYMg=",
      "game/solver/claims.py": "sha256-6pg8Bu7QKcHrSf1Wruwi2/inH7RCRFjZ7Pe3px6lUL8=",
      "game/solver/codes/__init__.py": "sha256-WmWhVOdfdo61yXvg10xG5opl/g/Mkq9q0j4J05U5DsM=",
      "game/solver/codes/bits.py": "sha256-l8G72lH56X7dy/N8IJBksCGl1oz5+p6BcOk+ZSHuUq4=",
      "game/solver/codes/objections.py": "sha256-uNFZsMLdnVpqqU35h4iL7mFi9eMPS5JQxed5z/kLN3U=",
      "game/solver/codes/position.py": "sha256-uyJiWYrDNa+ERw03DIGJQYqS6TA4JzYn/GkOJUuIU0w=",
      "game/solver/codes/table.py": "sha256-t8IU3C7FdRN2VCmAE4ecnjgLcY5UjX1v2UB3sgj3gIk=",
      "game/solver/facts.py": "sha256-JtYgMKN6dk5xUWSMrJq/+GdqlaF38XgaBXxKtPPfqAw=",
      "game/solver/inputs.py": "sha256-PN5wgmozISI9dmx/ohqBnDKJKze146GRWzFx6+BonuM=",
      "game/solver/questions.py": "sha256-Ho+ubYfUihFqijF4LEpw24xFb/4gD1lpbak9mVnUbEk=",
      "game/solver/reasons.py": "sha256-J1Ymy/NaVastB/os2NYxKOD+03LyAW5aitV0NLc2ut0=",
      "game/solver/review/__init__.py": "sha256-igitHRZgzNNCW1lrsgz0yelJQ+BeDLrBcnKrrlbH65M=",
      "game/solver/review/exact_comparison.py": "sha256-N5/cdnVmOFNluFqN8inY9Sm+qG139UkBFr+jtCL/EaM=",
      "game/solver/review/grades.py": "sha256-qJYlZFgXjUrWIgYqHmfiol2EBdixbTxIJSWBQeRqB1Y=",
      "game/solver/review/luck.py": "sha256-S5Dyxiqx22/+repirDv51PUanR45D5w/v87M4RXfpcQ=",
      "game/solver/review/whole_game.py": "sha256-SQLouwqaC2izBVNDoMYnm3JApTb/K7kaekRjsr167o4=",
      "game/solver/suggestions/__init__.py": "sha256-Y8ktB9YMzXgIk/2BL8qlItzS8x3JZjrMRrC7iqMZlOw=",
      "game/solver/suggestions/book.py": "sha256-UkykeDNywye4dFA8r9uZWLjtRKJKG9cPNK239ux4/68=",
      "game/solver/suggestions/book_pages.py": "sha256-LqCBwxAatljXIwIeHOFbuz/GWauJf41VnIjGJVyzoYs=",
      "game/solver/suggestions/choice.py": "sha256-gyGviaZD9BJyzjerwzP1HFc6ZDEHMUDxtmZg/gpGq9M=",
      "game/solver/suggestions/costs.py": "sha256-wtMQz0Yy6uAtk2RSmPkpY+B7y+Np1kWF5Ii+TPhhzKY=",
      "game/solver/suggestions/par.py": "sha256-H7LcWXsurSu8SLI3HMYd7rCpBoxu1tq4IE7rjrtEBcA=",
      "game/solver/suggestions/playout.py": "sha256-wA5uxJO0x/2yjnZVPPTLWdTloUEZ77dduyswoeg9hpo=",
      "game/solver/suggestions/ranking.py": "sha256-ynJh5Ap/iQCNxe0LBWKsek6MczE7Hh9Yh/q9leNEASo=",
      "game/steps.py": "sha256-tttoKW178l57bxjCuFZIqe1dctrpeZgQx/A3uv/ZVls=",
      "game/web/__init__.py": "sha256-hiTPIe4ZMyNvL0tUNg0ThEG2EOPmrmVcd+2Q0xlV3dM=",
      "game/web/announcer.py": "sha256-CQYashEzvkwX8veMV98aXHaui0Ioirb785p64kTJCAE=",
      "game/web/crashes.py": "sha256-pNgqewgopl6y98VjbiXvuQNNsfuwvFNAGfu3mdwHBXk=",
      "game/web/device.py": "sha256-LMsgam/lpik37i7QPN6WB2gYhLLSwK6ja2O5//s8Lx0=",
      "game/web/dom.py": "sha256-dACXRp5X4uh3MvLgWUXjOrdsyl+UA4+qZX2d3kVJM1c=",
      "game/web/input/__init__.py": "sha256-k5nszVVclKwYgVzCcM+MoWa6HZ2gbAC7VIHW05Z1Ceo=",
      "game/web/input/events.py": "sha256-EIHViqs5i4iqh2sCElJgPTYV3go+tnKrOq0zFXCrQ3w=",
      "game/web/input/focus.py": "sha256-w2FxHHmHVp1Iv9ncwkjeFwI6ofC4zxr2WSba0ccRlH4=",
      "game/web/input/pointer.py": "sha256-Vi3qn7WXEo3ji01skwaL1Yy6KJUGNB9+1FcKFycbSLw=",
      "game/web/main.py": "sha256-OXgBWsaPOThOsTeZ6gNXa9NmPBmy88mkBCExqLR3qFY=",
      "game/web/page.py": "sha256-bciFqTG2PTAu1+ymCnDUES1xBXEjUQ0K2OF183WYEo8=",
      "game/web/sending.py": "sha256-XPzcJu+BenVglaBIz/002dj1qsRj4viuphNV/mYnRJo=",
      "game/web/views/__init__.py": "sha256-bvI6bIjP5gVjauGxlE2lE3yohEcykIif1dXKFWQDT6c=",
      "game/web/views/board.py": "sha256-Wr+owT8Z7mkRIWqJeYItjL1wGMH2xDQAAlUko4q/3N8=",
      "game/web/views/controls.py": "sha256-X03fe8GSb+5Cq/liUWECLKq3yQz9oQdAcLqnvoVQSC8=",
      "game/web/views/dialogs.py": "sha256-6DfH4JwUdyF+O//d50Ykkeevd4G/PHbVvV6WqTOZpnU=",
      "game/web/views/frame.py": "sha256-nkp9N5a9XnehMMHBGGHqyajGsGdXbOT8ufbt2CT3F9g=",
      "game/web/views/help.py": "sha256-H+H5lNTKEBsYyDvQy0wTvUHv70llEo/Ikh2EB3trnro=",
      "game/web/views/menu.py": "sha256-j+mltx5xxwrOrAhKbW3XP0K7LiU/96QSnZv4XDaNypg=",
      "game/web/views/notes.py": "sha256-xdMx8tLw1jllGCbz3S8LaXgo4cvAAtHWbRyvQ8Tv6RA=",
      "game/web/views/pieces.py": "sha256-8TRzdLTCH0kqiE90uxvPqMCcmuY/epR0Ds/vnhbstxI=",
      "game/web/views/review.py": "sha256-ntOAnEFfHPhvSQvLl9l4GbR6QUpnC7q4xUa8TKauZjk=",
      "game/web/views/stats.py": "sha256-+VEa36kebYmo5IZekWhCtG3lMAQFNf/WnHdHkfxwWOI=",
      "./": "sha256-/n25xM/mOElSsZ55XvYzLgw+4L7ddGgh/SFUFe+Enq0=",
      "pyscript.toml": "sha256-Q+YMSBrzr6PDPS5AcUwYDFLty8SFhsvpTwB2dM39gBg=",
      "static/boot/base.js": "sha256-Avx/ctMhCOTMoKjDNTcfi3eznd64gbN6yO1FNoMZVmE=",
      "static/boot/download.js": "sha256-r+mfn9rkolnSxxl7OezoB589Rvp/BI0YRrNZUeXta7s=",
      "static/boot/early-input.js": "sha256-BgLjiHGoh/R3Lr1N+bXGsC1IMxd+Mwo7c9ANmNS8sNE=",
      "static/boot/empty-database.js": "sha256-zMyo3jFYLIqBtvLpNxdjS6lw1dVZrR+2X1z9HtFzhlQ=",
      "static/boot/interpreter.js": "sha256-JHOeeGNlXueu+pn1pzjh9/ZTD41m/gBD3T0jWW1SfrM=",
      "static/boot/launch.js": "sha256-rXsjsOBr8V3oV20SbSfr227AnYGh7qGkkhL7Ue0Osng=",
      "static/boot/offline.js": "sha256-kI4pWyxynAQ3sCFF/gwMZtmVc8s0eHwo2Pz7htRdGFg=",
      "static/boot/picture.js": "sha256-nK6G4vHbEybz9TJLWU0PdPoZkhgrQ90y3dXXHqR+uPM=",
      "static/boot/progress.js": "sha256-oAi3bEbDwPCk9zf3Bc6DtHvOeysHJ3OTji1h6nF9Egw=",
      "static/boot/start.js": "sha256-11xU2uvM9agh9ozXqV5peZcGpT4px0mrvEQCpizQ7DY=",
      "static/icons/icon-192.png": "sha256-kwLHVUBvuXnL8jcqWuPewHeGQKiwfD90zp5bpggyWnE=",
      "static/icons/icon-512.png": "sha256-4FpV8R5sqNAMM32mXrJVIdQRm2D6vzO2A4dooFUpG94=",
      "static/icons/icon.svg": "sha256-J2O9ROptTqzk4yMoSdXTi1uEhBXLyQadZna5YXBX4mM=",
      "static/manifest.webmanifest": "sha256-oLo4nCBrIhOYQhLefZNny38vizZPbzUBmXV3t9sOO94=",
      "static/styles/base.css": "sha256-/y6iuBPAbc9grwAGcSh1atlEnsNyAWDxvVr750p3j9A=",
      "static/styles/board.css": "sha256-Rd5S1rXOGP2GMTnf2+ec6NpKJ4MHcFwRdiZZqHNrlGY=",
      "static/styles/controls.css": "sha256-xrB8CQ7PVHtHMuPZq78h63WM/eTQa7KATpbxzwz+kN8=",
      "static/styles/dialogs.css": "sha256-RnvIPn9e+oQnkYjNu0kEvWROdhcfnPoGgCbsXZpdyp8=",
      "static/styles/help.css": "sha256-N3IfF2CBZQ4kj8CmOZ31AJyeUVYOmqqBLgeatFZW6Ds=",
      "static/styles/layout.css": "sha256-cBX+JsltDnGXoAxGNa/KaHMfqKxBvhWh+RaPHGruAYo=",
      "static/styles/panels.css": "sha256-NBUTAlS2bmDCUBcuENopUN6XHpDLI4mIi6EIZD93IEQ=",
      "static/styles/pegs.css": "sha256-3pNG7rlLuO5+c37mzlAfZ0/pA/ecnuItXqrY4f5YRFw=",
      "static/styles/stats.css": "sha256-iyhXfmz/9IuJrjVykRzygc6+dzvIYFOjEBfS364DS9g=",
      "static/text/en.json": "sha256-WFabWfn901tmYXVFxXLuZSvDtet3t5u0CSKkkwZgPSg=",
      "static/text/sv.json": "sha256-elA0kxfDQ2UnRk4C/IZOx0v2gGJv66krqSgCD5kmfjI="
    }
  },
  "runtime": {
    "version": "552c997d0dd3",
    "files": {
      "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/core-C9KDLldu.js": "sha256-br0/2fE/qnhZ9UvtUwTFMtqKGU//vhS68Zhq8aHxfdY=",
      "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/core.js": "sha256-48aZLGYlYwQj2Ocg67ps/h0q16nkvnIkoeSjxS7cjQc=",
      "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/deprecations-manager-UpAPKqCb.js": "sha256-hTpI6BSv561/2T2N+iCr45ktepGZT4Xrl7gGzX1xLFI=",
      "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/donkey-4Hrqd7WZ.js": "sha256-v0y11+Xd4AOnn37OnyXa4X2aqsq06Eu7CjzJVwo9/6E=",
      "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/error-D2315lOB.js": "sha256-hy2bkbKxuig/xtDZivHkne3r+hoCbBUmXXEuX4Slme4=",
      "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/py-editor-C4XsZtn7.js": "sha256-TcMEf/X79paQsEtM9oTuqpgthphCoiMUuBFvywChrYk=",
      "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/py-game-DWiCrr7a.js": "sha256-AsVQNkrfKi3GpSNGU8eBn5cHxzqNbjMw3yjw1HdBDVM=",
      "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/py-terminal-CwQ6kcjg.js": "sha256-ERQh3QofGF61sDcbj4IW/L0kFdmkszXF8zaNGHtv1xY=",
      "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/toml-V4Savzlc.js": "sha256-uN3HkUotey5QLKhBpbkv25/JpWW712LNPg8yxgYpF44=",
      "https://cdn.jsdelivr.net/npm/pyodide@314.0.8/pyodide-lock.json": "sha256-XcL8EZEIvBSMdFfchudnW1yH4cr9QgucNMHq73s2wBA=",
      "https://cdn.jsdelivr.net/npm/pyodide@314.0.8/pyodide.asm.mjs": "sha256-IlFLi+aYDiigLIsdY4fOjf5mb8Tt+NVHz/Xc4p/02XI=",
      "https://cdn.jsdelivr.net/npm/pyodide@314.0.8/pyodide.asm.wasm": "sha256-4U1JzsqbSg4nTqkY86iY3i04gLblVzps/hoiZ+zHAyk=",
      "https://cdn.jsdelivr.net/npm/pyodide@314.0.8/pyodide.mjs": "sha256-G7jMFPlAWqp81OAMEu3QqFOd6cwCZhjW7lqWY/Nn3HA=",
      "https://cdn.jsdelivr.net/npm/pyodide@314.0.8/python_stdlib.zip": "sha256-K9M5ShRb+75bvJ2darkTaru5hsb+9sFCs6KWIieqXCg="
    }
  }
};
// end

// Every GitHub Pages site of one owner shares an origin, and so its caches.
const OURS = `code-breaker ${registration.scope} `;
const SITE = { cacheName: `${OURS}site ${RELEASE.site.version}`, files: RELEASE.site.files };
const RUNTIME = {
  cacheName: `${OURS}runtime ${RELEASE.runtime.version}`,
  files: RELEASE.runtime.files,
};
const PARTS = [SITE, RUNTIME];

// On a developer's own machine, every reload takes the files as they are now.
const IS_LIVE = location.search === "?live";

addEventListener("install", (event) => {
  if (IS_LIVE) skipWaiting();
  event.waitUntil(stockAll());
});

addEventListener("activate", (event) => event.waitUntil(takeOver()));

addEventListener("message", (event) => {
  if (event.data === "take-over") skipWaiting();
  if (event.data === "stock") event.waitUntil(stockAll().then(() => event.ports[0].postMessage(0)));
});

addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});

async function respond(request) {
  let url = request.url;
  if (request.mode === "navigate") {
    url = url.replace(/(index\.html)?([?#].*)?$/, "");
    if (IS_LIVE && url === registration.scope && !(await takeEdits())) return fetch(request);
  }
  for (const { cacheName } of PARTS) {
    const response = await caches.match(url, { cacheName, ignoreVary: true }).catch(() => null);
    if (response) return response;
  }
  return fetch(request);
}

// False if the server has something else to show: an error in the edit, or another project.
async function takeEdits() {
  const worker = await fetch("sw.js", { cache: "no-cache" }).catch(() => null);
  if (!worker) return true; // The server is off, so this is offline play.
  if (worker.status >= 500) return false;
  if (!(await worker.text()).includes("code-breaker")) {
    await registration.unregister();
    return false;
  }
  await store(SITE.cacheName, Object.keys(SITE.files), fetchLatest).catch(() => {});
  return true;
}

// Also run on each visit, since the browser or a neighbouring site may have emptied a cache.
function stockAll() {
  return Promise.all(PARTS.map(stock));
}

async function stock({ cacheName, files }) {
  const isHeld = (url) => caches.match(url, { cacheName, ignoreVary: true });
  const held = await Promise.all(Object.keys(files).map(isHeld));
  const missing = Object.keys(files).filter((_, index) => !held[index]);
  const isEditable = IS_LIVE && files === SITE.files;
  await store(cacheName, missing, isEditable ? fetchLatest : (url) => fetchExactly(url, files[url]));
}

// Nothing is stored until all has arrived.
async function store(cacheName, urls, fetchOne) {
  const responses = await Promise.all(urls.map((url) => fetchOne(url)));
  const cache = await caches.open(cacheName);
  await Promise.all(urls.map((url, index) => cache.put(url, responses[index])));
}

// What the page has just loaded is in the HTTP cache, and the hash tells if it is the right file.
async function fetchExactly(url, integrity) {
  const response = await fetch(url, { integrity, cache: "force-cache" }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
  return whole(response, { Checked: integrity });
}

async function fetchLatest(url) {
  return whole(await fetch(url, { cache: "no-cache" }));
}

async function whole(response, headers = {}) {
  if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
  // Not every server knows this type, and a browser compiles nothing without it.
  const isWasm = response.url.endsWith(".wasm");
  const type = isWasm ? "application/wasm" : (response.headers.get("Content-Type") ?? "");
  return new Response(await response.blob(), { headers: { ...headers, "Content-Type": type } });
}

async function takeOver() {
  const inUse = PARTS.map((part) => part.cacheName);
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && !inUse.includes(name));
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}
